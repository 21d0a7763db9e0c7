### Spanish. Model-written from en.ftl, and not yet reviewed by a speaker.
### docs/translating.md says how to correct it.

language-name = Español
language-direction = ltr
language-separator = {"\u00A0"}

two-sentences = { $first } { $second }
two-lines =
    { $first }
    { $second }
percentage = { $percent }{"\u00A0"}%

full-stop = { $stopped ->
    [yes] {""}
   *[no] {"."}
}

## Beginning a game

need-shape = Piensa en una palabra. ¿Cuántas letras tiene?
in-english = Este juego está en inglés.
nothing-to-draw = No hay ninguna lista de la que sacar otra.
nothing-to-practise = No hay nada que practicar. Aquí llegan las palabras que fallas o en las que pides ayuda.
secret-no-letters = Ahí no hay letras que adivinar. Usa al menos una.
secret-too-long = Es demasiado largo. Usa como máximo { $most } caracteres.

## Playing

news-guess = { $count ->
    [0] Vaya, no hay ninguna { $letter }.
    [1] ¡Sí! La { $letter } aparece una vez.
    [2] ¡Sí! La { $letter } aparece dos veces.
   *[other] ¡Sí! La { $letter } aparece { $count } veces.
}
news-wrong-answer = Vaya, no es { $answer }.
news-misspelt = Casi. Las letras que has acertado se quedan.
news-mispunctuated = Las letras están bien. Revisa los apóstrofos, los guiones y los espacios.
news-no-capital = Las letras están bien, pero falta una mayúscula.
news-right-answer = ¡Sí, eso es!
taken-back = Se ha deshecho: { $what }
taken-back-answer = Se ha deshecho la respuesta.
matches = { $count ->
    [one] { NUMBER($count, useGrouping: "false") } palabra posible
   *[other] { NUMBER($count, useGrouping: "false") } palabras posibles
}
misses-left = { $count ->
    [one] Queda { $count } fallo
   *[other] Quedan { $count } fallos
}
tries-left = { $count ->
    [one] Queda { $count } intento
   *[other] Quedan { $count } intentos
}
guesses = { $count ->
    [one] { $count } intento
   *[other] { $count } intentos
}
team-standing = { $up ->
    [yes] { $name }, en juego: { points }.
   *[no] { $name }: { points }.
}
points = { $score ->
    [one] { $score } punto
   *[other] { $score } puntos
}
pupil-first-time = Bien a la primera: { $known } de { $size }.
pupil-kept-going = No te has rendido y has acertado { $more } más.
pupil-learnt = Palabras aprendidas: { $solved } de { $size }.
pupil-tested = Bien escritas: { $known } de { $size }.
test-waiting = Tus respuestas ya están entregadas. Verás tus resultados cuando termine la prueba.

refusal-blank = No has escrito nada. Escribe una letra.
refusal-not-a-letter = Eso no es una letra. Escribe una letra.
refusal-whole-word = Escribe la palabra entera.
refusal-other-script = { $letter } es de otro alfabeto, así que no cuenta. Revisa el idioma de tu teclado.
refusal-repeated-hit = Ya has encontrado la { $letter }. Prueba otra letra.
refusal-repeated-miss = Ya has probado la { $letter }, y no está.
refusal-repeated-answer = Ya has probado { $answer }, y no es la respuesta.
refusal-wrong-length = { $count ->
    [one] La respuesta tiene { $count } letra, y la tuya tiene { $typed }.
   *[other] La respuesta tiene { $count } letras, y la tuya tiene { $typed }.
}
refusal-wrong-number = Ese número no es el del panel. Prueba otra vez.
refusal-not-the-phrase = Esa no es la frase. Sigue intentándolo.
refusal-inside-a-syllable = Cada sílaba se descubre por su primera letra. Prueba una consonante.
refusal-no-clue = Esta vez no hay pista.
refusal-no-hint = Lo siento, no hay ninguna ayuda que dar.
refusal-no-help-in-a-run = En un maratón no hay ayudas ni pistas.
refusal-nothing-to-take-back = No hay nada que deshacer.
refusal-over = Esta partida ha terminado.
refusal-not-now = No se puede hacer eso en este momento de la partida.

## The end of a game

ending-won = ¡Has ganado! { ending-given-up }
ending-right = ¡Correcto! { ending-given-up }
ending-not-yet = ¡Buen intento! { ending-given-up }
ending-capital = Se escribe con mayúscula: { $word }
ending-lost = Has perdido. { ending-given-up }
ending-given-up = { $phrase ->
    [yes] La frase era { $answer }{ full-stop }
   *[no] La palabra era { $answer }{ full-stop }
}
ending-uncovered = ¡Bravo! Lo has logrado en { guesses }.
ending-uncovered-slowly = Resuelta. Lo has logrado en { guesses }.
ending-uncovered-forms = { ending-uncovered } { ending-given-up }
ending-computer-won = { $phrase ->
    [yes] ¡He ganado! Tu frase era { $answer }{ full-stop }
   *[no] ¡He ganado! Tu palabra era { $answer }{ full-stop }
}
ending-computer-lost = { $phrase ->
    [yes] ¡Has ganado! No he podido con tu frase.
   *[no] ¡Has ganado! No he podido con tu palabra.
}
ending-disproved = No cuenta como victoria, porque una de tus respuestas era incorrecta.
ending-meaning = { $answer }: { $meaning }{ full-stop }

## Par, which as in golf is what a good player would score; lower is better

par-misses = { $count ->
    [0] Sin fallos.
    [one] { $count } fallo.
   *[other] { $count } fallos.
}
par = { $standing ->
    [under] El objetivo era { $par }, ¡y lo has mejorado!
    [level] El objetivo era { $par }, y lo has igualado.
    [helped] El objetivo era { $par }, pero tuviste ayuda.
    [both-lost] Alguien que juega bien también habría perdido esta vez.
   *[over] El objetivo era { $par }.
}

## A run: word after word, on one stock of misses

run-leg = { $best ->
    [0] Palabra { $number } · Objetivo { $par }
   *[other] Palabra { $number } · Objetivo { $par } · Récord { $best }
}
run-won-back = Recuperas un fallo y sigues con { $count }.
run-over = { $count ->
    [0] El maratón ha terminado.
    [one] El maratón ha terminado, con { $count } palabra resuelta.
   *[other] El maratón ha terminado, con { $count } palabras resueltas.
}
run-new-best = ¡Es tu nuevo récord!
run-best = { $count ->
    [one] Tu récord es de { $count } palabra.
   *[other] Tu récord es de { $count } palabras.
}
run-left = Sigue desde la palabra { $number }.

## The day's result, which is shared

day-heading = Blanks { $day }
day-line = { $phrase ->
    [yes] Frase: { $result } { $trail }
   *[no] Palabra: { $result } { $trail }
}
day-result = { $result }, objetivo { $par }
day-misses = { $count ->
    [0] sin fallos
    [one] { $count } fallo
   *[other] { $count } fallos
}
day-unsolved = sin resolver
day-streak = { $count ->
    [one] Racha: { $count } día
   *[other] Racha: { $count } días
}

## The titles of the built-in packs

pack-title = { $kind ->
    [phrases] Frases · { $language }
    [pictures] Dibujos · { $language }
    [dictionary] Diccionario · { $language }
   *[words] Palabras cotidianas · { $language }
}
pack-theme = { $name ->
    [birds] Aves
    [body] El cuerpo
    [clothes] Ropa
    [food] Comida
    [garden] El jardín
    [home] En casa
    [jobs] Profesiones
    [music] Música
    [ocean] El océano
    [school] La escuela
    [space] El espacio
    [sports] Deportes
    [travel] Viajes
   *[animals] Animales
}

## The review of a finished game

review-swing = El intento clave fue { $guess }: tu probabilidad de ganar pasó del { $before } al { $after }.
review-long-shot = El intento clave fue { $guess }: la probabilidad de que estuviera era del { $chance }.
review-narrowing = El intento clave fue { $guess }: redujo las palabras posibles de { $before } a { $after }.
review-filling = El intento clave fue { $guess }. Huecos que llenó: { $count }.
review-instead = El solucionador habría probado la { $letter }.
review-unlucky = El solucionador habría probado lo mismo.
review-heading = { $column ->
    [guess] Intento
    [result] Resultado
    [solver] Consejo
    [before] Antes
    [yours] Tuya
    [theirs] Mejor
   *[after] Después
}
review-note = { $kind ->
    [words] «Antes» y «Después» son las palabras entre las que el juego aún podía elegir.
    [hitting] «Tuya» y «Mejor» son las probabilidades de que estuvieran tu letra y la del solucionador.
   *[winning] «Antes» y «Después» son las probabilidades de ganar jugando como el solucionador.
}
review-outcome = { $hit ->
    [yes] acierto
   *[no] fallo
}

## Hints

hint = Prueba la { $letter }. { $reason }
hint-bare = Prueba la { $letter }.
reason-only = Solo encaja una respuesta, y lleva la { $letter }.
reason-in-all = La { $letter } está en todas las respuestas posibles, así que no puede fallar.
reason-in-most = La { $letter } está en { $holders } de las { $matches } respuestas posibles, más que ninguna otra letra.
reason-in-as-many = La { $letter } está en { $holders } de las { $matches } respuestas posibles; ninguna letra está en más.
reason-in-fewer = La { $letter } está en { $holders } de las { $matches } respuestas posibles. La { $commoner } está en más, pero la { $letter } funciona mejor a la larga.
reason-nothing-likely = Ninguna de las letras que quedan parece probable, así que prueba la { $letter }.
reason-estimated = { $grounds ->
    [blend] Según las respuestas posibles y cómo se escriben las palabras, { likelihood }
    [list] Según cómo se escriben las palabras de la lista, { likelihood }
    [phrases] Según las palabras que caben en los huecos, { likelihood }
   *[spelling] Según cómo se escriben las palabras, { likelihood }
}
likelihood = la probabilidad de que esté la { $letter } ronda el { $percent }{"\u00A0"}%.
outlook-sure = Con las mejores jugadas a partir de ahora, ganas seguro.
outlook-wins = Jugando bien a partir de ahora, se gana el { $percent }{"\u00A0"}% de las veces.
outlook-dodged = La palabra todavía puede escaparse.
outlook-no-misses = Jugando bien a partir de ahora, puedes acabar sin más fallos.
outlook-few-misses = Jugando bien a partir de ahora, es raro volver a fallar.
outlook-misses = Jugando bien a partir de ahora, el promedio es de { $whole },{ $tenths } fallos más.

## The reverse game, in which the computer guesses

reverse-guess = Digo la { $letter }. ¿Dónde está?
reverse-doubt = Ninguna palabra que conozco encaja con tus respuestas. Si todas son correctas, me guiaré por la ortografía.
reverse-fits = { $word } encaja con todas tus respuestas. ¡Bien jugado!
reverse-misplaced = Tu respuesta sobre la { $letter } no encaja con { $word }.
reply-shape = Indica el número de letras, hasta { $most }: 5 para una palabra, o 3 4 para una frase.
reply-taken = Me has dicho que ahí va la { $shown }, así que no puede ir la { $guess }. Si una respuesta estaba mal, puedes deshacerla.
reply-no-letter-there = Ahí no va ninguna letra.
reply-no-such-place = { $count ->
    [one] No hay posición { $place }: tu palabra tiene { $count } letra.
   *[other] No hay posición { $place }: tu palabra tiene { $count } letras.
}
reply-unclear = Indica las posiciones de la { $letter }, por ejemplo 1 3, o di que no está.
reply-moved = Eso no es lo que me has dicho de la { $letter }. Si una respuesta estaba mal, puedes deshacerla.
reply-not-guessed = Todavía no he dicho la { $letter }, así que no la pongas.
reply-misfit = { $word } no encaja en el panel.

## For a screen reader

spoken-empty = Un panel vacío.
spoken-blank = hueco
spoken-place = { $first ->
    [yes] { $word }
   *[no] Siguiente palabra, { $word }
}
spoken-bare-word = { $count ->
    [one] { $count } letra, oculta.
   *[other] { $count } letras, todas ocultas.
}
spoken-word = { $count ->
    [one] { $count } letra: { $cells }.
   *[other] { $count } letras: { $cells }.
}

figure-happy = { $figure ->
    [snowman] El sol se ha escondido y el muñeco de nieve tiene un amiguito.
    [balloons] Los globos llevan al oso por encima de un arcoíris.
    [flower] La flor se abre bajo un arcoíris, junto a dos brotes.
   *[gallows] El espantapájaros está libre y salta de alegría.
}
figure-whole = { $figure ->
    [snowman] El muñeco de nieve está entero, con un pajarito en el brazo.
   *[gallows] El espantapájaros está completo.
}
figure-bare = { $figure ->
    [snowman] El muñeco de nieve se ha derretido.
    [balloons] El oso ha dicho adiós a su último globo.
    [flower] La flor ha perdido su último pétalo.
   *[gallows] La horca está vacía.
}
figure-left = { $figure ->
    [flower] { $count ->
        [one] A la flor le queda { $count } pétalo.
       *[other] A la flor le quedan { $count } pétalos.
    }
   *[balloons] { $count ->
        [one] Al oso le queda { $count } globo.
       *[other] Al oso le quedan { $count } globos.
    }
}
figure-gained = { $count ->
    [0] El espantapájaros no ha recibido { figure-parts }.
   *[other] El espantapájaros ha recibido { figure-parts }.
}
figure-lost = { $count ->
    [0] El espantapájaros no ha perdido { figure-parts }.
   *[other] El espantapájaros ha perdido { figure-parts }.
}
figure-melted = { $count ->
    [0] El muñeco de nieve no ha perdido { figure-parts }.
   *[other] El muñeco de nieve ha perdido { figure-parts }.
}
figure-parts = { $count ->
    [0] nada más
    [1] { $first }
    [2] { $first } y { $last }
   *[other] todo desde { $first } hasta { $last }
}
figure-part = { $part ->
    [base] la base
    [body] el cuerpo
    [buttons] los botones
    [eyes] los ojos
    [hat] el sombrero
    [head] la cabeza
    [left-arm] el brazo izquierdo
    [left-boot] la bota izquierda
    [left-hand] la mano izquierda
    [left-leg] la pierna izquierda
    [middle] la barriga
    [nose] la nariz
    [right-arm] el brazo derecho
    [right-boot] la bota derecha
    [right-hand] la mano derecha
    [right-leg] la pierna derecha
    [robin] su pajarito
    [scarf] la bufanda
    [smile] la sonrisa
   *[other] { $part }
}

## The solver: `blanks solve`, and its page

board-too-long = El panel es demasiado largo. Usa como máximo { $most } caracteres.
board-control = El panel tiene un carácter de control. Usa letras, y _ para los huecos.
board-not-a-letter = { $sign } no es una letra, así que no puede ser un fallo.
board-no-letters = El panel no tiene letras ni huecos. Escríbelo así: na_an_a.
board-contradiction = La { $letter } está en el panel y entre las letras falladas. Quítala de uno de los dos sitios.

solver-fitting = { $answers ->
    [none] { solver-matches }.
    [composed] { solver-matches }. Las respuestas más probables:
    [some] { solver-matches }. Las { $shown } más probables:
   *[all] { solver-matches }:
}
solver-matches = { $matches ->
    [0] No encaja nada de la lista
    [one] { $composed ->
        [yes] Encaja { $matches } entrada de la lista
       *[no] Encaja { $matches } palabra
    }
   *[other] { $composed ->
        [yes] Encajan { $matches } entradas de la lista
       *[no] Encajan { $matches } palabras
    }
}
solver-composed = Formadas palabra por palabra:
solver-oversight = ¿Será { $answer }? Es mucho más probable, pero tendría otra { $letter } en un hueco. Una letra acertada aparece en todos sus lugares, así que revisa el tablero.
solver-full = El panel está completo, así que no hay nada que adivinar.
solver-all-tried = Ya se han probado todas las letras.
solver-foreign = Esta lista no tiene ninguna letra del panel. Elige otra en «{ label-words-from }».
solver-slight = <1{"\u00A0"}%
solver-off = El solucionador está desactivado mientras haya una clase o un concurso en marcha, salvo que lo permita quien organiza.

label-title-solver = Solucionador · Blanks
label-solver = Solucionador
label-solver-link = ¿No te sale? Pregunta al solucionador
label-solver-board = El panel, con _ en cada hueco
label-solver-wrong = Letras falladas
label-solver-tiles = Casillas
label-solver-tile = Palabra { $word }, posición { $place }: { $text }
label-solver-tile-blank = hueco
label-solver-add-blank = + Hueco
label-solver-add-word = + Palabra
label-solver-remove = Quitar
label-solver-blank-out = Vaciar
label-solver-clear = Nuevo panel
label-solver-begin = Escribe el panel o créalo con «{ label-solver-add-blank }».
label-solver-tap-tile = Toca una casilla para rellenarla, o una letra fallada.
label-solver-tap-letter = Ahora toca su letra, o más casillas.
label-solver-try = Prueba la { $letter }
label-solver-best = Mejor letra
label-solver-answers = Respuestas
label-solver-words = Palabra por palabra
label-solver-words-note = Elige una palabra para fijarla, y otra vez para soltarla.
label-solver-word = Palabra { $word }
label-solver-letters = Probabilidad de que esté cada letra
label-solver-switch = Permitir el solucionador en clases y concursos
label-solver-barred = Solo tú puedes usar el solucionador mientras haya una clase o un concurso en marcha.
label-solver-allowed = La clase y quienes juegan también pueden usarlo, hasta que se reinicie Blanks.

## The game show: what the host says

part-toss-up = Ronda rápida por { $amount }
part-round = Ronda { $number } de { $rounds }
part-final = Ronda { $number }: la última tirada
part-tie-break = Desempate
part-bonus = Ronda extra

said-welcome = ¡Hola! ¡Empieza { label-show-name }!
said-began = { $part }.
said-category = { $part }. Categoría: { $category }{ full-stop }
said-spun = { $name } cae en { $amount }.
said-lose-a-turn = { $name } cae en Pierde turno.
said-bankrupt = { $lost ->
    [0] { $name } cae en Bancarrota, pero no tenía nada que perder.
   *[other] ¡{ $name } cae en Bancarrota y pierde { $lost }!
}
said-final-spin = ¡Último giro! Las consonantes valen { $value }, las vocales son gratis y esta es la última ronda.
said-bought = { $name } compra la { $letter } por { $price }.
said-called = { $name } pide la { $letter }.
said-found = { $paid ->
    [0] { $count ->
        [one] Hay una { $letter }.
       *[other] La { $letter } aparece { $count } veces.
    }
   *[other] { $count ->
        [one] Hay una { $letter }: suma { $paid }.
       *[other] La { $letter } aparece { $count } veces: suma { $paid }.
    }
}
said-absent = No hay ninguna { $letter }.
said-repeated = La { $letter } ya se ha dicho.
said-only-vowels = Solo quedan vocales.
said-no-vowels = No quedan vocales.
said-free-vowels = Todo el mundo lo ha intentado, así que las vocales son gratis.
said-buzzed = ¡{ $name } pulsa!
said-wrong = { $name } dice «{ $answer }». No es correcto.
said-wrong-aloud = { $name } responde, pero no es correcto.
said-locked-out = { $name } queda fuera de esta ronda.
said-passed = { $name } pasa.
said-time-up = { $name } se queda sin tiempo.
said-solved = ¡{ $name } resuelve «{ $answer }» y se lleva { $paid }!
said-unsolved = Nadie lo resuelve. Era «{ $answer }».
said-prize-lost = Era «{ $answer }». En el sobre había { $prize }.
said-given = { $name } saca un sobre y recibe { $letters }.
said-picked = { $name } elige { $letters }.
said-turned = { $count ->
    [0] No está ninguna.
    [one] Se destapa { $count } casilla.
   *[other] Se destapan { $count } casillas.
}
said-lot = { $name } gana { $paid } por sorteo, porque no quedan paneles para desempatar.
said-corrected = Tras la corrección de quien presenta, { $name } tiene { $total }.
said-undone = Quien presenta deshace la última jugada.
said-replaced = Quien presenta cambia el panel.
said-meanwhile = { $name } ha pedido { $letters } y tiene { $amount }.
said-won = ¡{ $name } gana el concurso con { $total }!
said-rematch = ¡Revancha, con frases nuevas!
said-evening = Así va la noche.
said-standing = { $name }: { $total }.

## The game show: what it is waiting for

prompt-waiting = Esperando a que empiece quien presenta.
prompt-locked-out = Esperando a los teléfonos, o a que se liberen sus sitios.
prompt-coming-up = A continuación: { $part }.
prompt-buzz = ¡Pulsa cuando lo sepas!
prompt-over = Y aquí termina el concurso.
prompt-ended = Este concurso ha terminado.
ask-envelope = { $name } juega por un premio secreto.
ask-thought = { $name } está pensando.
ask-choice = { $spin ->
    [yes] { $name }, gira o resuelve.
   *[no] { $name }, resuelve o pasa.
}
ask-choice-with-vowel = { $spin ->
    [yes] { $price ->
        [0] { $name }, gira, pide una vocal gratis o resuelve.
       *[other] { $name }, gira, compra una vocal o resuelve.
    }
   *[no] { $price ->
        [0] { $name }, pide una vocal gratis o resuelve.
       *[other] { $name }, compra una vocal o resuelve.
    }
}
ask-consonant = { $name }, di una consonante por { $amount }.
ask-letter = { $name }, di una letra. Las consonantes valen { $amount }.
ask-picks = { $name }, elige { $picks }.
ask-guesses = { $name }, ¡resuelve! Prueba todas las veces que quieras.
ask-answer = { $name }, ¿cuál es tu respuesta?
picks = { $vowels ->
    [0] { consonants }
   *[other] { $consonants ->
        [0] 1 vocal
       *[other] { consonants } y 1 vocal
    }
}
consonants = { $consonants ->
    [one] { $consonants } consonante
   *[other] { $consonants } consonantes
}

## The game show: what cannot be done

show-not-now = Ahora no se puede hacer eso.
show-not-your-turn = Espera: le toca a { $name }.
show-host-only = Eso solo puede hacerlo quien presenta.
show-locked-out = { $name } está fuera de esta ronda rápida.
show-paused = El concurso está en pausa.
show-over = El concurso ha terminado.
show-no-such-seat = Esa persona no está en el concurso.
show-not-a-letter = Elige una sola letra.
show-no-such-key = { $letter } no está en el alfabeto de este concurso. Revisa el idioma de tu teclado.
show-spin-first = Gira antes de decir una consonante.
show-consonant-needed = Ya has girado: ahora di una consonante.
show-letter-first = Primero di una letra.
show-only-vowels = Solo quedan vocales, así que no hace falta girar.
show-no-vowels = No quedan vocales que comprar.
show-cannot-afford = Una vocal cuesta { $price } del dinero de esta ronda.
show-already-picked = Ya tienes la { $letter }. Elige otra letra.
show-wrong-picks = Elige { $picks }.
show-empty-answer = Da la respuesta completa.
show-nothing-to-undo = No hay nada que deshacer.
show-take-a-seat = Primero elige un puesto.
show-seat-taken = Otro teléfono ya juega como { $name }.
show-keep-your-seat = El concurso ya ha empezado: quédate en tu puesto.

## Rooms

room-closed = Esta sala se ha cerrado.
room-shut = Quien organiza no deja entrar a nadie más. Pídele que abra la puerta.
room-full = Lo siento, esta sala está llena.
room-no-nickname = Escribe un apodo.
room-nickname-taken = Alguien ya tiene ese apodo. Elige otro.
class-waiting = Esperando a la clase
class-count = { $pupils ->
    [one] { $pupils } estudiante, { $finished } con todo hecho
   *[other] { $pupils } estudiantes, { $finished } con todo hecho
}
class-ended = Terminada: { class-count }
too-many-teams = Puede haber { $most } equipos como máximo.

## Homework, and links that carry their own words

homework-solved = Resueltas: { $solved } de { $size }
homework-first-time = Al primer intento: { $first_time } de { $size }
homework-missed = Para practicar: { $missed }
homework-typed = Escrito en lugar de { $word }: { $typed }
homework-typed-and-more = Escrito en lugar de { $word }: { $typed } (otros que no se muestran: { $more })
link-cut-off = Este enlace o archivo está cortado o modificado. Cópialo entero o vuelve a pedirlo.
link-foreign = Este enlace no trae nada para jugar en Blanks. Vuelve a pedirlo.
link-later = Esto se creó con una versión más reciente de Blanks. Ábrelo con esa versión.
needs-the-program = Para jugar en varios dispositivos hace falta el programa Blanks, que los conecta: instálalo como indica su README y ejecuta «blanks serve --lan». Desde esta página, «Send home» da a cada estudiante una lista para jugar por su cuenta.

## Worksheets

sheet-untitled = Juegos de palabras
sheet-name = Nombre
sheet-date = Fecha
sheet-version = Versión { $letter }
sheet-bank = Banco de palabras
sheet-key = Soluciones
sheet-task = { $clues ->
    [yes] { $bank ->
        [yes] Usa las pistas y el banco de palabras para completar las casillas vacías.
       *[no] Usa las pistas para completar las casillas vacías.
    }
   *[no] { $bank ->
        [yes] Usa el banco de palabras para completar las casillas vacías.
       *[no] Completa las casillas vacías.
    }
}
sheet-note = { $whole ->
    [yes] { sheet-puzzles }. Hecho con Blanks, semilla { $seed }.
   *[no] { sheet-puzzles } de una lista de { $all }. Hecho con Blanks, semilla { $seed }.
}
sheet-puzzles = { $count ->
    [one] { $count } acertijo
   *[other] { $count } acertijos
}
sheet-spelling = Ortografía
sheet-cover-task = Mira la palabra. Tápala. Escríbela. Después, compruébala.
sheet-look = Mira
sheet-write = Tapa y escribe
sheet-teachers-copy = Copia para docentes
sheet-read-out = Di el número y la palabra. Lee su frase y repite la palabra.
sheet-withheld = Si una frase revela otra palabra de esta prueba, la clase solo tiene una línea en su lugar.
sheet-first = Palabras 1 a { $count } de { $all }.

## A text that is too long

field-too-long = { $field ->
    [nickname] Un apodo puede tener como máximo { $most } caracteres.
    [teams] El nombre de un equipo puede tener como máximo { $most } caracteres.
    [clue] Una pista puede tener como máximo { $most } caracteres.
    [name] El nombre de una lista puede tener como máximo { $most } caracteres.
   *[answer] Una respuesta puede tener como máximo { $most } caracteres.
}

## Requests that come to nothing

error-moved-on = La partida ya ha avanzado.
error-host-only = Esto es solo para quien organiza. Si eres tú, abre el enlace que mostró «blanks serve».
error-storage = Lo siento, no ha funcionado. El motivo aparece en la terminal de quien organiza.
error-no-list = Esa lista no existe. Puede que se haya borrado.
error-no-sitting = Esta partida ya no está aquí. Empieza otra.
error-no-challenge = Ese reto no existe. Pide un enlace nuevo.
error-no-room = Esa sala no existe. Puede que se haya borrado.
error-no-code = Ninguna sala tiene ese código. Revísalo y prueba otra vez.
error-no-seat = Ya no estás en esta sala. Vuelve a entrar.
error-damaged-game = Esta partida está dañada y no puede seguir. Empieza otra.
error-too-many = Ha habido demasiados intentos. Espera un momento.
error-too-slow = Ha tardado demasiado. Prueba otra vez.
error-wrong-address = Usa la dirección que aparece en la pantalla de quien organiza, o una de las que mostró «blanks serve».
error-not-shared = Quien organiza no permite ahora que entren otros dispositivos. Pídele que lo active.
error-not-public = Esta dirección solo sirve para entrar en una sala. Usa la invitación que has recibido.

## Every page

page-home-link = Blanks: inicio
page-language = Idioma de esta página
page-translated = Esta traducción la ha escrito un modelo de lenguaje.
page-needs-scripts = Blanks necesita JavaScript. Actívalo.
page-too-old = Este navegador es demasiado antiguo para Blanks y puede que la página no funcione. Actualízalo, o usa Safari 15.4, Chrome 100, Firefox 115 o una versión posterior.
page-refused = Blanks no responde en esta dirección

## The pages' own labels. A page fills their gaps, so none may have a plural.

label-title-home = Blanks
label-title-play = Jugar · Blanks
label-title-projector = Proyector · Blanks
label-title-class = Clase · Blanks
label-title-join = Entrar · Blanks
label-title-pupil = Tus palabras · Blanks
label-title-stage = { label-show-name }
label-title-podium = Tu atril · Blanks
label-title-missing = Página no encontrada · Blanks

label-sorry = ¡Lo siento!
label-go-home = Ir al inicio
label-try-again = Probar otra vez
label-missing-heading = Nos hemos quedado en blanco
label-missing = No hay ninguna página en esta dirección.
label-unreachable = No se puede conectar con Blanks. ¿Sigue en marcha?
label-failed = No ha funcionado.
label-let-others-join = Dejar entrar a otros dispositivos
label-address-to-share = Dirección para compartir
label-switch-is-off = Por ahora solo se puede jugar en este dispositivo.
label-switch-is-on = Si el cortafuegos pregunta, da permiso a Blanks. Los dispositivos deben estar en la misma red.
label-switch-resumed = Otros dispositivos jugaban antes de reiniciarse Blanks, así que pueden volver a entrar.
label-locked-out = Otros dispositivos tienen sitio aquí, pero no pueden entrar desde que se reinició Blanks.
label-no-network = Este dispositivo no está en ninguna red. Conéctalo al wifi o a un punto de acceso.
label-link-only-here = Por ahora este enlace solo funciona en este dispositivo. Para usarlo en otro, quien organiza puede dejarlo entrar desde la página de inicio; después, crea el enlace de nuevo.
label-reconnecting = Reconectando…
label-unsaved = No se está guardando, y Blanks lo mantiene todo en memoria hasta que pueda volver a guardar. No lo cierres; el motivo aparece en su terminal.
label-close = Cerrar
label-cancel = Cancelar
label-copy = Copiar
label-copied = Copiado
label-copy-by-hand = Seleccionado: cópialo

## Labels: choosing a game

label-home-heading = Blanks: juegos de adivinar letras
label-teach-heading = Enseñar
label-teach = Pega una lista y juega en el proyector, en tabletas o en papel.
label-file-teach = Pega una lista y juega en el proyector, imprímela o mándala a casa.
label-this-computer = Este equipo
label-about-show = Presenta un concurso, con la ruleta en la tele y los teléfonos como pulsadores.
label-file-about-show = Presenta un concurso en una sola pantalla, con ruleta y rivales robot.
label-have-a-code = ¿Tienes un código de sala?
label-play = Jugar
label-mode-hangman = Ahorcado
label-mode-puzzle = Frase oculta
label-mode-daily = Palabra del día
label-mode-daily_phrase = Frase del día
label-mode-run = Maratón
label-mode-evil = Ahorcado tramposo
label-mode-reverse = Ahorcado al revés
label-mode-practice = Práctica
label-mode-challenge = Un reto para ti
label-mode-projector = Proyector
label-about-hangman = Adivina la palabra antes de agotar tus fallos.
label-about-puzzle = Descubre una frase con los menos intentos posibles.
label-today = Hoy
label-about-daily = Una palabra al día, la misma para todo el mundo.
label-about-par = El objetivo es lo que lograría alguien que juega bien.
label-about-run = Palabra tras palabra con una sola reserva de fallos. Falla menos que el objetivo y recuperas uno.
label-go-on = Seguir
label-in-english = En inglés
label-your-days = Tus días
label-earlier-month = Mes anterior
label-later-month = Mes siguiente
label-word-solved = Palabra resuelta
label-word-unsolved = Palabra sin resolver
label-phrase-solved = Frase resuelta
label-phrase-unsolved = Frase sin resolver
label-pick-a-theme = Elige un tema
label-picture-packs = Pistas con dibujos en muchos idiomas
label-challenge = Reta a alguien
label-challenge-secret = Tu palabra o frase secreta
label-challenge-make = Crear enlace
label-challenge-send = Envía este enlace. No revela nada.
label-challenge-copy = Copiar enlace
label-optional-clue = Una pista, si quieres
label-language = Idioma
label-language-not-set = Sin indicar
label-change-game = Cambiar juego
label-game = Juego
label-words-from = Palabras de
label-group-saved = Tus listas
label-group-words = Palabras y frases
label-group-themes = Temas
label-group-pictures = Dibujos
label-misses-allowed = Fallos permitidos
label-show-clues = Mostrar pistas
label-clues-always = Siempre
label-clues-ask = Si las pido
label-clues-never = Nunca
label-difficulty = Dificultad
label-difficulty-any = Todas
label-difficulty-easy = Fácil
label-difficulty-medium = Media
label-difficulty-hard = Difícil
label-figure = Figura
label-figure-balloons = Globos
label-figure-snowman = Muñeco de nieve
label-figure-flower = Flor
label-figure-gallows = Espantapájaros

## Labels: playing

label-letters = Letras
label-key-hit = { $letter }, encontrada
label-key-picked = { $letter }, elegida
label-key-miss = { $letter }, no está
label-pick-a-letter = Elige una letra.
label-type-a-letter = Escribe una letra
label-not = No hay
label-wrong-answers = Respuestas falladas
label-waiting = En espera: { $moves }
label-not-played = La partida ya había avanzado, así que esto no se ha jugado: { $moves }
label-your-secret = tu secreto
label-your-move = tu jugada
label-category = Categoría: { $category }.
label-clue-is = Pista: { $clue }.
label-tally = { $tally }.
label-letter-or-answer = Una letra o la respuesta entera
label-know-the-answer = ¿Sabes la respuesta?
label-guess = Probar
label-clue = Pista
label-hint = Ayuda
label-give-up = Me rindo
label-give-up-question = ¿Quieres rendirte y ver la respuesta?
label-give-up-yes = Sí, me rindo
label-play-again = Otra partida
label-new-run = Nuevo maratón
label-end-run = Terminar el maratón
label-end-run-question = ¿Quieres terminar este maratón y ver la respuesta? Si solo sales de la página, queda guardado.
label-end-run-yes = Sí, terminar
label-more-games = Más juegos
label-share = Compartir resultado
label-review = Análisis
label-review-heading = Tus intentos junto a los del solucionador
label-shape-note = Para una frase, indica cuántas letras tiene cada palabra, por ejemplo 3 4.
label-start = Empezar
label-tap-places = Toca cada posición.
label-place = Posición { $place }
label-there = Ahí está
label-not-there = No está
label-take-back = Deshacer
label-what-was-it = ¿Cuál era?
label-tell-me = Dímelo
label-teams = Equipos
label-show-the-answer = Ver respuesta
label-show-the-answer-question = ¿Terminar esta palabra y mostrar la respuesta a todo el mundo?
label-show-the-answer-yes = Sí, mostrarla
label-undo = Deshacer
label-redo = Rehacer
label-next-word = Otra palabra
label-type-a-secret = Escribir secreto
label-retype = Corregir secreto
label-retype-note = Esta palabra empieza de nuevo, con los puntos que había antes.
label-in-order = Jugar la lista en orden
label-full-screen = Pantalla completa

## Labels: spelling, and words that are spoken

label-spell-it = Escribe la palabra entera.
label-your-spelling = Cómo la escribes tú
label-check = Revisar
label-delete-letter = Borrar una letra
label-key-shift = Mayús, para una mayúscula
label-key-space = Espacio
label-key-apostrophe = Apóstrofo
label-key-hyphen = Guion
label-look-carefully = Fíjate bien. La palabra se tapará enseguida.
label-cover-it = Taparla
label-look-again = Mirar otra vez
label-hear = Escuchar
label-slower = Más lento
label-read-clue = Leer la pista
label-no-voice = Este dispositivo no tiene voz en { $language }, así que no puede hablar. Puedes jugar igualmente.

## Labels: learning words, a test of them, and stars

label-step-learn = Aprender
label-step-practise = Practicar
label-step-test = Prueba
label-steps = Pasos
label-step-done = { $step }: hecho
label-next-step = Siguiente: { $step }
label-done-so-far = Hechas: { $done } de { $size }
label-stop-here = Puedes parar aquí y seguir otro día.
label-more-words = Aún quedan más palabras.
label-look-then-cover = Mira la palabra y dila. Luego tápala.
label-hear-sentence = Frase
label-covered = La palabra está tapada.
label-you-wrote = Has escrito
label-word-is = La palabra es
label-letters-lacking = Falta: { $letters }.
label-letters-extra = Sobra: { $letters }.
label-word-number = Palabra { $number }
label-test-type = Escribe la palabra. Tienes un intento.
label-test-listen = Escucha y luego escribe. Tienes un intento.
label-test-teacher = Escucha a tu profe. Tienes un intento.
label-ask-teacher = Este dispositivo no puede hablar. Pide a tu profe que diga la palabra { $number }.
label-skip-word = Saltar
label-skip-word-question = ¿Saltar esta palabra? No podrás volver a ella.
label-skip-word-yes = Sí, saltarla
label-wait-for-teacher = ¡Ya está! Espera a tu profe.
label-test-over = La prueba ha terminado
label-your-words = Tus palabras
label-spelt-right = Bien
label-skipped = Saltada
label-your-stars = Tus estrellas
label-stars = Estrellas: { $stars }
label-stars-before = Antes
label-stars-now = Esta vez
label-hand-in = Entregar
label-your-code = Tu código
label-code-note = Copia este código en tu cuaderno, para tu profe.
label-message-note = O envía este mensaje entero a tu profe.
label-share-message = Compartir
label-title-cards = Aprender · Blanks
label-show-it = Mostrarla
label-word-before = Atrás
label-cards-keys = Usa un mando de presentación o las flechas del teclado para tapar, mostrar y seguir.

## Labels: setting up the projector

label-about-projector = Una gran partida para toda la sala. La respuesta no se muestra hasta que acaba su partida.
label-first-secret = O empieza con un secreto, escrito sin que se vea
label-play-together = Jugar en grupo
label-team-number = Equipo { $number }
label-team-names = Zorros, Ballenas, Ranas, Leones, Búhos, Flamencos
label-unseen-secret = El secreto, que no se verá
label-play-it = Jugar

## Labels: rooms and classes

label-join-a-room = Entrar en una sala
label-join-in = Únete
label-join = Entrar
label-room-code = Código de sala
label-your-nickname = Tu apodo
label-carry-on = Seguir como { $nickname }
label-tap-your-name = Toca tu nombre
label-not-listed = Mi nombre no está
label-name-in-use = { $nickname } ya ha entrado. ¿Eres tú?
label-that-is-me = Sí, soy yo
label-go-back = Volver
label-claim-waiting = Pide a tu profe o a quien organiza que te deje entrar. Tu número es el { $number }.
label-claim-refused = No te han dejado entrar. Revisa tu nombre.
label-claim-asks = { $nickname } pide seguir en el dispositivo que muestra el { $number }.
label-let-in = Dejar entrar
label-refuse = Rechazar
label-someone-else = Otra persona
label-room-language = Idioma de toda la sala
label-own-language = El de cada dispositivo
label-how-to-join = Cómo entrar
label-qr-code = Código QR para entrar
label-scan-this = Escanea esto, o ve a { $address } y escribe
label-another-try = Otro intento
label-solved = Resueltas: { $solved } de { $size }
label-well-done = ¡Muy bien!
label-class-ended = Esta clase ha terminado
label-class-results = Resultados, con respuestas
label-end-class = Terminar clase
label-end-class-question = ¿Terminar la clase para todo el mundo y mostrar los resultados?
label-end-test-question = ¿Terminar la prueba para todo el mundo y darles sus resultados?
label-test-words = Palabras y resultados (no proyectar)
label-end-class-yes = Sí, terminar
label-finished = Ha terminado
label-so-far = { $solved } de { $size }
label-remove-pupil = Quitar a { $nickname }
label-remove-pupil-question = ¿Quitar a { $nickname } y sus resultados?
label-remove-pupil-yes = Sí, quitar
label-close-door = Cerrar la puerta
label-open-door = Abrir la puerta
label-door-shut = La puerta está cerrada, así que no puede entrar nadie más.
label-same-device = En el mismo dispositivo que { $names }
label-class-needs-program = Los dispositivos de la clase no pueden entrar desde esta página. Para eso, instala el programa Blanks como indica su README y ejecuta «blanks serve --lan».

## Labels: homework, and the one-file page

label-title-homework = Tarea · Blanks
label-who-is-playing = ¿Quién juega?
label-your-name = Tu nombre
label-name-needed = Escribe tu nombre.
label-not-name = ¿No eres { $name }?
label-unnamed-work = Alguien ya ha empezado esta tarea en este dispositivo. ¿Has sido tú, { $name }?
label-not-me = No, ha sido otra persona
label-earlier-work = Este dispositivo guarda lo que ya hiciste de esta tarea, pero en la web de tu escuela no aparece nada. ¿Seguir con ese trabajo?
label-preview = Esto es una vista previa. No se guarda nada.
label-not-counted = La web de tu escuela ha abierto esto solo para verlo, así que lo que hagas ahora no cuenta.
label-attempt = Intento { $number }
label-how-it-went = Cómo te ha ido
label-see-summary = Ver tu resumen
label-copy-summary = Copiar resumen
label-print = Imprimir
label-start-again = Reiniciar
label-start-again-question = ¿Volver a empezar desde la primera palabra? Este intento se queda en tu resumen.
label-start-again-yes = Sí, reiniciar
label-progress-unkept = Este navegador no guarda tu progreso, así que termina antes de cerrar esta página.
label-progress-offline = No tienes conexión, así que puede que la web de tu escuela no tenga lo último que has hecho. Cuando vuelva la conexión, abre otra vez esta tarea en este dispositivo.
label-progress-unsent = La web de tu escuela no ha recibido tu progreso. Deja esta página abierta y copia el resumen cuando termines.
label-file-unsaved = Este navegador no guarda tus listas ni tus partidas: su almacenamiento está lleno o desactivado. Duran hasta que cierres o recargues esta pestaña, así que descarga las listas que quieras conservar.
label-some-unreadable = Algunos datos guardados en este navegador están dañados o son de una versión más reciente de Blanks. Se omiten, pero no se borran.
label-one-screen = Todo el mundo juega en esta pantalla. Para usar teléfonos como pulsadores, instala el programa Blanks como indica su README y ejecuta «blanks serve --lan».
label-file-no-phone-note = Se juega por turnos, con el teclado o tocando la pantalla.
label-file-seat-no-phone = En esta pantalla
label-file-link-only-here = Por ahora este enlace solo funciona en este dispositivo. Para jugar en otro, sube esta página a un sitio web y crea el enlace allí.
label-file-unreachable = No se ha podido cargar una parte de Blanks. Revisa tu conexión y prueba otra vez.
label-engine-stopped = Lo siento, Blanks no ha podido hacerlo. No se ha perdido nada de lo guardado, así que prueba otra vez.
label-download-page = Descargar Blanks en un solo archivo
label-licences = Licencias
label-works-offline = Blanks ya funciona sin conexión en este dispositivo.
label-leave-question = ¿Salir de esta página? Tus cambios no están guardados.

## Labels: the game show

label-show-name = El Concurso Blanks
label-start-the-show = Iniciar concurso
label-no-phone-note = Quien no tenga teléfono juega en esta pantalla.
label-players = Concursantes
label-in-the-audience = En el público
label-take-a-seat = Elige un puesto
label-wrong-seat = ¿No es tu puesto? Elige otro
label-play-as = Jugar como { $name }
label-join-team = Unirse al equipo { $name }
label-how-to-sit = Elige un puesto para jugar. Si tenías uno en otro dispositivo, vuelve a entrar con el mismo apodo.
label-spin = Girar
label-pass = Pasar
label-pass-question = ¿Pasar? En la ronda extra no hay segunda oportunidad.
label-pass-yes = Sí, pasar
label-wait-for-the-wheel = La ruleta sigue girando, así que esto no se ha jugado: { $moves }
label-not-your-move = Ahora no se pueden pedir letras aquí, así que esto no se ha jugado: { $moves }
label-not-sent = Ha fallado la conexión, así que puede que esto no se haya jugado: { $moves }
label-answer-cut-off = El turno acabó antes de que { $name } terminara, así que esa respuesta no cuenta.
label-solve = Resolver
label-your-answer = Tu respuesta
label-vowel-price = Vocales: { $price }
label-buzz = ¡Pulsa!
label-buzz-for = Pulsa: { $name }
label-banked = en total
label-amount-banked = { $amount } en total
label-amount-tonight = { $amount } en la noche
label-seat-winner = Ha ganado
label-seat-to-play = Le toca
label-seat-locked-out = Fuera
label-seat-computer = Robot
label-seat-phone = Teléfono: { $nickname }
label-seat-no-phone = Aún sin teléfono
label-the-winner = Quién ha ganado
label-the-winner-is = Y gana
label-wheel = La ruleta.
label-wheel-shows = La ruleta marca { $wedge }.
label-wheel-spinning = La ruleta está girando.
label-round-and-round = Gira que te gira…
label-wedge-bankrupt = Bancarrota
label-wedge-lose_a_turn = Pierde turno
label-tile-turned = { $letter }: palabra { $word }, letra { $place }.
label-seconds-left = Segundos restantes: { $seconds }
label-ten-seconds-left = Quedan 10 segundos.

## Labels: the host's buttons on the stage

label-mute = Silenciar
label-open-desk = Mesa de control, con respuestas
label-another-show = Otro concurso
label-hurry = Saltar las jugadas del ordenador
label-rematch = Revancha
label-used-letters = Usadas: { $letters }
label-home = Inicio
label-pause = Pausa
label-resume = Seguir
label-skip = No esperar
label-turn-a-tile = Abrir casilla
label-final-spin = Último giro
label-final-spin-question = ¿Hacer el último giro? Esta ronda será la última.
label-final-spin-yes = Sí, girar
label-final-spin-no-round = Ahora no hay ninguna ronda que terminar.
label-final-spin-too-late = La ronda acabó antes del último giro, así que no se ha hecho.
label-final-spin-waits = El último giro será después de esta jugada.
