### Portuguese. Model-written from en.ftl, and not yet reviewed by a speaker.
### docs/translating.md says how to correct it.

language-name = Português
language-direction = ltr
language-separator = {"."}

two-sentences = { $first } { $second }
two-lines =
    { $first }
    { $second }
percentage = { $percent }%

full-stop = { $stopped ->
    [yes] {""}
   *[no] {"."}
}

## Beginning a game

need-shape = Pense em uma palavra. Quantas letras ela tem?
in-english = Este jogo é em inglês.
nothing-to-draw = Não há nenhuma lista para sortear outra.
nothing-to-practise = Não há nada para treinar. As palavras vêm para cá quando você perde ou pede ajuda.
secret-no-letters = Isso não tem letras para adivinhar. Use pelo menos uma.
secret-too-long = Ficou longo demais. Use no máximo { $most } caracteres.

## Playing

news-guess = { $count ->
    [0] Que pena, não tem a letra { $letter }.
    [1] Sim! A letra { $letter } aparece uma vez.
    [2] Sim! A letra { $letter } aparece duas vezes.
   *[other] Sim! A letra { $letter } aparece { $count } vezes.
}
news-wrong-answer = Que pena, não é { $answer }.
news-misspelt = Quase. As letras que você acertou ficam no lugar.
news-mispunctuated = As letras estão certas. Confira os apóstrofos, os hifens e os espaços.
news-no-capital = As letras estão certas, mas falta uma maiúscula.
news-right-answer = Sim, é isso mesmo!
taken-back = Desfeito: { $what }
taken-back-answer = A resposta foi desfeita.
matches = { $count ->
    [0] Nenhuma palavra possível
    [one] { NUMBER($count, useGrouping: "false") } palavra possível
   *[other] { NUMBER($count, useGrouping: "false") } palavras possíveis
}
misses-left = { $count ->
    [0] Restam { $count } erros
    [one] Resta { $count } erro
   *[other] Restam { $count } erros
}
tries-left = { $count ->
    [0] Restam { $count } tentativas
    [one] Resta { $count } tentativa
   *[other] Restam { $count } tentativas
}
guesses = { $count ->
    [0] { $count } palpites
    [one] { $count } palpite
   *[other] { $count } palpites
}
team-standing = { $up ->
    [yes] { $name }, na vez de jogar: { points }.
   *[no] { $name }: { points }.
}
points = { $score ->
    [0] { $score } pontos
    [one] { $score } ponto
   *[other] { $score } pontos
}
pupil-first-time = Certas de primeira: { $known } de { $size }.
pupil-kept-going = Você não desistiu e acertou mais { $more }.
pupil-learnt = Palavras aprendidas: { $solved } de { $size }.
pupil-tested = Escritas sem erro: { $known } de { $size }.
test-waiting = As suas respostas foram entregues. Você vai ver o resultado quando o teste terminar.

refusal-blank = Você não escreveu nada. Escreva uma letra.
refusal-not-a-letter = Isso não é uma letra. Escreva uma letra.
refusal-whole-word = Escreva a palavra inteira.
refusal-other-script = { $letter } é de outro alfabeto, por isso não conta. Verifique o idioma do teclado.
refusal-repeated-hit = Você já encontrou a letra { $letter }. Tente outra.
refusal-repeated-miss = Você já tentou a letra { $letter }, e ela não aparece.
refusal-repeated-answer = Você já tentou { $answer }, e não é a resposta.
refusal-wrong-length = { $count ->
    [one] A resposta tem { $count } letra, e a sua tem { $typed }.
   *[other] A resposta tem { $count } letras, e a sua tem { $typed }.
}
refusal-wrong-number = Esse número não é o do painel. Tente de novo.
refusal-not-the-phrase = Não é essa a frase. Continue tentando.
refusal-inside-a-syllable = Cada sílaba se descobre pela primeira letra. Tente uma consoante.
refusal-no-clue = Desta vez não há dica.
refusal-no-hint = Desculpe, não há ajuda para dar.
refusal-no-help-in-a-run = Na maratona não há ajuda nem dicas.
refusal-nothing-to-take-back = Não há nada para desfazer.
refusal-over = Este jogo terminou.
refusal-not-now = Não é possível fazer isso neste momento do jogo.

## The end of a game

ending-won = Você ganhou! { ending-given-up }
ending-right = Isso mesmo! { ending-given-up }
ending-not-yet = Boa tentativa! { ending-given-up }
ending-capital = Escreve-se com maiúscula: { $word }
ending-lost = Você perdeu. { ending-given-up }
ending-given-up = { $phrase ->
    [yes] A frase era { $answer }{ full-stop }
   *[no] A palavra era { $answer }{ full-stop }
}
ending-uncovered = Viva! Você conseguiu com { guesses }.
ending-uncovered-slowly = Resolvida. Você conseguiu com { guesses }.
ending-uncovered-forms = { ending-uncovered } { ending-given-up }
ending-computer-won = { $phrase ->
    [yes] Ganhei! A sua frase era { $answer }{ full-stop }
   *[no] Ganhei! A sua palavra era { $answer }{ full-stop }
}
ending-computer-lost = { $phrase ->
    [yes] Você ganhou! Não descobri a sua frase.
   *[no] Você ganhou! Não descobri a sua palavra.
}
ending-disproved = Não conta como vitória, porque uma das respostas estava errada.
ending-meaning = { $answer }: { $meaning }{ full-stop }

## Par, which as in golf is what a good player would score; lower is better

par-misses = { $count ->
    [0] Nenhum erro.
    [one] { $count } erro.
   *[other] { $count } erros.
}
par = { $standing ->
    [under] A meta era { $par }, e você fez melhor!
    [level] A meta era { $par }, e você a igualou.
    [helped] A meta era { $par }, mas houve ajuda.
    [both-lost] Um bom jogador também teria perdido esta.
   *[over] A meta era { $par }.
}

## A run: word after word, on one stock of misses

run-leg = { $best ->
    [0] Palavra { $number } · Meta { $par }
   *[other] Palavra { $number } · Meta { $par } · Recorde { $best }
}
run-won-back = Você recupera um erro e segue com { $count }.
run-over = { $count ->
    [0] A maratona acabou.
    [one] A maratona acabou, com { $count } palavra resolvida.
   *[other] A maratona acabou, com { $count } palavras resolvidas.
}
run-new-best = É o seu novo recorde!
run-best = { $count ->
    [one] Seu recorde é de { $count } palavra.
   *[other] Seu recorde é de { $count } palavras.
}
run-left = Continue a partir da palavra { $number }.

## The day's result, which is shared

day-heading = Blanks { $day }
day-line = { $phrase ->
    [yes] Frase: { $result } { $trail }
   *[no] Palavra: { $result } { $trail }
}
day-result = { $result }, meta { $par }
day-misses = { $count ->
    [0] sem erros
    [one] { $count } erro
   *[other] { $count } erros
}
day-unsolved = não resolvida
day-streak = { $count ->
    [one] Sequência: { $count } dia
   *[other] Sequência: { $count } dias
}

## The titles of the built-in packs

pack-title = { $kind ->
    [phrases] Frases · { $language }
    [pictures] Imagens · { $language }
    [dictionary] Dicionário · { $language }
   *[words] Palavras do dia a dia · { $language }
}
pack-theme = { $name ->
    [birds] Aves
    [body] O corpo
    [clothes] Roupas
    [food] Comida
    [garden] O jardim
    [home] Em casa
    [jobs] Profissões
    [music] Música
    [ocean] O oceano
    [school] Escola
    [space] Espaço
    [sports] Esportes
    [travel] Viagens
   *[animals] Animais
}

## The review of a finished game

review-swing = O palpite decisivo foi { $guess }: sua probabilidade de ganhar passou de { $before } para { $after }.
review-long-shot = O palpite decisivo foi { $guess }: a probabilidade de acerto era de { $chance }.
review-narrowing = O palpite decisivo foi { $guess }: ele reduziu as palavras possíveis de { $before } para { $after }.
review-filling = O palpite decisivo foi { $guess }. Espaços preenchidos: { $count }.
review-instead = O solucionador teria tentado a letra { $letter }.
review-unlucky = O solucionador teria tentado a mesma letra.
review-heading = { $column ->
    [guess] Palpite
    [result] Resultado
    [solver] Sugestão
    [before] Antes
    [yours] Sua
    [theirs] Melhor
   *[after] Depois
}
review-note = { $kind ->
    [words] “Antes” e “Depois” são as palavras que o jogo ainda podia escolher.
    [hitting] “Sua” e “Melhor” são as probabilidades de acerto da sua letra e da letra do solucionador.
   *[winning] “Antes” e “Depois” são as probabilidades de ganhar jogando como o solucionador.
}
review-outcome = { $hit ->
    [yes] acerto
   *[no] erro
}

## Hints

hint = Tente a letra { $letter }. { $reason }
hint-bare = Tente a letra { $letter }.
reason-only = Só há uma resposta possível, e ela tem a letra { $letter }.
reason-in-all = A letra { $letter } está em todas as respostas possíveis, por isso não há como errar.
reason-in-most = A letra { $letter } está em { $holders } das { $matches } respostas possíveis, mais do que qualquer outra.
reason-in-as-many = A letra { $letter } está em { $holders } das { $matches } respostas possíveis; nenhuma outra aparece mais.
reason-in-fewer = A letra { $letter } está em { $holders } das { $matches } respostas possíveis. A letra { $commoner } aparece mais, mas { $letter } dá mais resultado no fim.
reason-nothing-likely = Nenhuma das letras que restam parece provável, então tente a letra { $letter }.
reason-estimated = { $grounds ->
    [blend] Pelas respostas possíveis e pela forma como as palavras se escrevem, { likelihood }
    [list] Pela forma como as palavras da lista se escrevem, { likelihood }
    [phrases] Pelas palavras que cabem nos espaços, { likelihood }
   *[spelling] Pela forma como as palavras se escrevem, { likelihood }
}
likelihood = a letra { $letter } tem cerca de { $percent }% de probabilidade de aparecer.
outlook-sure = Com as melhores jogadas daqui em diante, a vitória é certa.
outlook-wins = Jogando bem daqui em diante, você ganha { $percent }% das vezes.
outlook-dodged = A palavra ainda pode escapar.
outlook-no-misses = Jogando bem daqui em diante, dá para terminar sem mais erros.
outlook-few-misses = Jogando bem daqui em diante, é raro errar de novo.
outlook-misses = Jogando bem daqui em diante, a média de novos erros é { $whole },{ $tenths }.

## The reverse game, in which the computer guesses

reverse-guess = Meu palpite é a letra { $letter }. Onde ela está?
reverse-doubt = Nenhuma palavra que conheço combina com as suas respostas. Se estiverem todas certas, vou me guiar pela ortografia.
reverse-fits = { $word } combina com todas as suas respostas. Muito bem!
reverse-misplaced = A sua resposta sobre a letra { $letter } não combina com { $word }.
reply-shape = Diga o número de letras, até { $most }: 5 para uma palavra, ou 3 4 para uma frase.
reply-taken = Você disse que aí fica a letra { $shown }, então não pode ser { $guess }. Se errou uma resposta, pode desfazê-la.
reply-no-letter-there = Aí não entra nenhuma letra.
reply-no-such-place = { $count ->
    [one] Não há posição { $place }: a sua palavra tem { $count } letra.
   *[other] Não há posição { $place }: a sua palavra tem { $count } letras.
}
reply-unclear = Diga as posições da letra { $letter }, por exemplo 1 3, ou diga que ela não aparece.
reply-moved = Não foi isso que você disse sobre a letra { $letter }. Se errou uma resposta, pode desfazê-la.
reply-not-guessed = Ainda não tentei a letra { $letter }, então deixe-a de fora.
reply-misfit = { $word } não encaixa no painel.

## For a screen reader

spoken-empty = Um painel vazio.
spoken-blank = vazio
spoken-place = { $first ->
    [yes] { $word }
   *[no] Próxima palavra, { $word }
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
    [snowman] O sol se escondeu, e o boneco de neve ganhou um amiguinho.
    [balloons] Os balões levam o urso por cima de um arco-íris.
    [flower] A flor se abre sob um arco-íris, ao lado de duas plantinhas.
   *[gallows] O espantalho está livre e pula de alegria.
}
figure-whole = { $figure ->
    [snowman] O boneco de neve está inteiro, com um passarinho no braço.
   *[gallows] O espantalho está completo.
}
figure-bare = { $figure ->
    [snowman] O boneco de neve derreteu.
    [balloons] O urso disse adeus ao último balão.
    [flower] A flor perdeu a última pétala.
   *[gallows] A forca está vazia.
}
figure-left = { $figure ->
    [flower] { $count ->
        [one] A flor ainda tem { $count } pétala.
       *[other] A flor ainda tem { $count } pétalas.
    }
   *[balloons] { $count ->
        [one] O urso ainda tem { $count } balão.
       *[other] O urso ainda tem { $count } balões.
    }
}
figure-gained = { $count ->
    [0] O espantalho não ganhou { figure-parts }.
   *[other] O espantalho ganhou { figure-parts }.
}
figure-lost = { $count ->
    [0] O espantalho não perdeu { figure-parts }.
   *[other] O espantalho perdeu { figure-parts }.
}
figure-melted = { $count ->
    [0] O boneco de neve não perdeu { figure-parts }.
   *[other] O boneco de neve perdeu { figure-parts }.
}
figure-parts = { $count ->
    [0] mais nada
    [1] { $first }
    [2] { $first } e { $last }
   *[other] tudo, desde { $first } até { $last }
}
figure-part = { $part ->
    [base] a base
    [body] o corpo
    [buttons] os botões
    [eyes] os olhos
    [hat] o chapéu
    [head] a cabeça
    [left-arm] o braço esquerdo
    [left-boot] a bota esquerda
    [left-hand] a mão esquerda
    [left-leg] a perna esquerda
    [middle] a barriga
    [nose] o nariz
    [right-arm] o braço direito
    [right-boot] a bota direita
    [right-hand] a mão direita
    [right-leg] a perna direita
    [robin] o passarinho
    [scarf] o cachecol
    [smile] o sorriso
   *[other] { $part }
}

## The solver: `blanks solve`, and its page

board-too-long = O painel é longo demais. Use no máximo { $most } caracteres.
board-control = O painel tem um caractere de controle. Use letras, e _ para os espaços vazios.
board-not-a-letter = { $sign } não é uma letra, por isso não pode ser um palpite errado.
board-no-letters = O painel não tem letras nem espaços vazios. Escreva assim: la_an_a.
board-contradiction = A letra { $letter } está no painel e entre as letras erradas. Tire-a de um dos dois.

solver-fitting = { $answers ->
    [none] { solver-matches }.
    [composed] { solver-matches }. As respostas mais prováveis:
    [some] { solver-matches }. As { $shown } mais prováveis:
   *[all] { solver-matches }:
}
solver-matches = { $matches ->
    [0] Nada da lista encaixa
    [one] { $composed ->
        [yes] { $matches } entrada da lista encaixa
       *[no] { $matches } palavra encaixa
    }
   *[other] { $composed ->
        [yes] { $matches } entradas da lista encaixam
       *[no] { $matches } palavras encaixam
    }
}
solver-composed = Montadas palavra por palavra:
solver-oversight = Será { $answer }? É muito mais provável, mas teria outro { $letter } num espaço vazio. Uma letra certa aparece em todos os lugares, por isso convém rever o tabuleiro.
solver-full = O painel está completo, então não há nada para adivinhar.
solver-all-tried = Todas as letras já foram tentadas.
solver-foreign = Esta lista não tem nenhuma das letras do painel. Escolha outra em “{ label-words-from }”.
solver-slight = <1%
solver-off = O solucionador fica desligado enquanto houver uma aula ou um show em andamento, a não ser que quem organiza o permita.

label-title-solver = Solucionador · Blanks
label-solver = Solucionador
label-solver-link = Está difícil? Pergunte ao solucionador
label-solver-board = O painel, com _ em cada espaço vazio
label-solver-wrong = Letras erradas
label-solver-tiles = Casas
label-solver-tile = Palavra { $word }, posição { $place }: { $text }
label-solver-tile-blank = vazia
label-solver-add-blank = + Casa
label-solver-add-word = + Palavra
label-solver-remove = Remover
label-solver-blank-out = Limpar
label-solver-clear = Novo painel
label-solver-begin = Escreva o painel ou monte-o com “{ label-solver-add-blank }”.
label-solver-tap-tile = Toque em uma casa para preenchê-la, ou em uma letra errada.
label-solver-tap-letter = Agora toque na letra dela, ou em mais casas.
label-solver-try = Tente { $letter }
label-solver-best = Melhor letra
label-solver-answers = Respostas
label-solver-words = Palavra por palavra
label-solver-words-note = Escolha uma palavra para fixá-la, e de novo para soltá-la.
label-solver-word = Palavra { $word }
label-solver-letters = Probabilidade de cada letra aparecer
label-solver-switch = Permitir o solucionador durante aulas e shows
label-solver-barred = Só você pode usar o solucionador enquanto houver uma aula ou um show em andamento.
label-solver-allowed = A turma e quem joga também podem usá-lo, até o Blanks ser reiniciado.

## The game show: what the host says

part-toss-up = Rodada relâmpago valendo { $amount }
part-round = Rodada { $number } de { $rounds }
part-final = Rodada { $number }: o último giro
part-tie-break = Desempate
part-bonus = Rodada bônus

said-welcome = Boas-vindas ao { label-show-name }!
said-began = { $part }.
said-category = { $part }. Categoria: { $category }{ full-stop }
said-spun = { $name } gira e tira { $amount }.
said-lose-a-turn = { $name } gira e tira Passa a vez.
said-bankrupt = { $lost ->
    [0] { $name } tira Perde tudo, mas não tinha nada a perder.
   *[other] { $name } tira Perde tudo, e lá se vão { $lost }!
}
said-final-spin = Último giro! As consoantes valem { $value }, as vogais são grátis e esta é a última rodada.
said-bought = { $name } compra a letra { $letter } por { $price }.
said-called = { $name } pede a letra { $letter }.
said-found = { $paid ->
    [0] { $count ->
        [one] A letra { $letter } aparece { $count } vez.
       *[other] A letra { $letter } aparece { $count } vezes.
    }
   *[other] { $count ->
        [one] A letra { $letter } aparece { $count } vez e rende { $paid }.
       *[other] A letra { $letter } aparece { $count } vezes e rende { $paid }.
    }
}
said-absent = Não tem a letra { $letter }.
said-repeated = A letra { $letter } já foi pedida.
said-only-vowels = Só restam vogais.
said-no-vowels = Não restam vogais.
said-free-vowels = Todos já tentaram, então as vogais são grátis.
said-buzzed = { $name } aperta o botão!
said-wrong = { $name } diz “{ $answer }”. Não é isso.
said-wrong-aloud = { $name } responde, mas não é isso.
said-locked-out = { $name } fica fora desta rodada.
said-passed = { $name } passa a vez.
said-time-up = Acabou o tempo de { $name }.
said-solved = { $name } acerta “{ $answer }” e leva { $paid }!
said-unsolved = Ninguém acertou. Era “{ $answer }”.
said-prize-lost = Era “{ $answer }”. O envelope tinha { $prize }.
said-given = { $name } tira um envelope e recebe { $letters }.
said-picked = { $name } escolhe { $letters }.
said-turned = { $count ->
    [0] Nenhuma delas aparece.
    [one] Isso revela { $count } casa.
   *[other] Isso revela { $count } casas.
}
said-lot = { $name } ganha { $paid } por sorteio, pois não há mais painéis para desempatar.
said-corrected = Com a correção de quem apresenta, { $name } agora tem { $total }.
said-undone = Quem apresenta desfaz a última jogada.
said-replaced = Quem apresenta troca o enigma.
said-meanwhile = { $name } pediu { $letters } e tem { $amount }.
said-won = { $name } vence o show com { $total }!
said-rematch = Revanche, com frases novas!
said-evening = A noite até agora.
said-standing = { $name }: { $total }.

## The game show: what it is waiting for

prompt-waiting = À espera de quem apresenta para começar.
prompt-locked-out = Esperando os celulares, ou que os lugares deles sejam liberados.
prompt-coming-up = A seguir: { $part }.
prompt-buzz = Aperte o botão quando souber!
prompt-over = E assim termina o show.
prompt-ended = Este show terminou.
ask-envelope = { $name } joga por um prêmio secreto.
ask-thought = { $name } está pensando.
ask-choice = { $spin ->
    [yes] { $name }, gire ou responda.
   *[no] { $name }, responda ou passe.
}
ask-choice-with-vowel = { $spin ->
    [yes] { $price ->
        [0] { $name }, gire, peça uma vogal grátis ou responda.
       *[other] { $name }, gire, compre uma vogal ou responda.
    }
   *[no] { $price ->
        [0] { $name }, peça uma vogal grátis ou responda.
       *[other] { $name }, compre uma vogal ou responda.
    }
}
ask-consonant = { $name }, peça uma consoante valendo { $amount }.
ask-letter = { $name }, peça uma letra. As consoantes valem { $amount }.
ask-picks = { $name }, escolha { $picks }.
ask-guesses = { $name }, responda! Tente quantas vezes quiser.
ask-answer = { $name }, qual é a sua resposta?
picks = { $vowels ->
    [0] { consonants }
   *[other] { $consonants ->
        [0] 1 vogal
       *[other] { consonants } e 1 vogal
    }
}
consonants = { $consonants ->
    [one] { $consonants } consoante
   *[other] { $consonants } consoantes
}

## The game show: what cannot be done

show-not-now = Não é possível fazer isso agora.
show-not-your-turn = Espere: é a vez de { $name }.
show-host-only = Só quem apresenta pode fazer isso.
show-locked-out = { $name } está fora desta rodada relâmpago.
show-paused = O show está em pausa.
show-over = O show terminou.
show-no-such-seat = Essa pessoa não está no jogo.
show-not-a-letter = Escolha só uma letra.
show-no-such-key = { $letter } não está no alfabeto deste show. Verifique o idioma do teclado.
show-spin-first = Gire antes de pedir uma consoante.
show-consonant-needed = Você já girou: agora peça uma consoante.
show-letter-first = Peça uma letra primeiro.
show-only-vowels = Só restam vogais, então não é preciso girar.
show-no-vowels = Não há mais vogais para comprar.
show-cannot-afford = Uma vogal custa { $price } do dinheiro desta rodada.
show-already-picked = Você já tem a letra { $letter }. Escolha outra.
show-wrong-picks = Escolha { $picks }.
show-empty-answer = Dê a resposta completa.
show-nothing-to-undo = Não há nada para desfazer.
show-take-a-seat = Escolha um lugar primeiro.
show-seat-taken = Outro telefone já joga como { $name }.
show-keep-your-seat = O show já começou: fique no seu lugar.

## Rooms

room-closed = Esta sala foi fechada.
room-shut = Quem organiza não está deixando mais ninguém entrar. Peça para abrir a porta.
room-full = Desculpe, esta sala está cheia.
room-no-nickname = Escreva um nome de jogo.
room-nickname-taken = Alguém aqui já usa esse nome. Escolha outro.
class-waiting = À espera da turma
class-count = { $pupils ->
    [0] { $pupils } estudantes, { $finished } com tudo feito
    [one] { $pupils } estudante, { $finished } com tudo feito
   *[other] { $pupils } estudantes, { $finished } com tudo feito
}
class-ended = Encerrada: { class-count }
too-many-teams = Pode haver no máximo { $most } equipes.

## Homework, and links that carry their own words

homework-solved = Resolvidas: { $solved } de { $size }
homework-first-time = Na primeira tentativa: { $first_time } de { $size }
homework-missed = Para treinar: { $missed }
homework-typed = Escrito em vez de { $word }: { $typed }
homework-typed-and-more = Escrito em vez de { $word }: { $typed } (outros que não aparecem: { $more })
link-cut-off = Este link ou arquivo foi cortado ou alterado. Copie-o inteiro ou peça-o de novo.
link-foreign = Este link não tem nada para jogar no Blanks. Peça-o de novo.
link-later = Isto foi criado com uma versão mais recente do Blanks. Abra com essa versão.
needs-the-program = Para jogar em vários dispositivos, é preciso o programa Blanks, que os liga entre si: instale-o como explica o README e execute “blanks serve --lan”. Nesta página, “Send home” dá a cada estudante uma lista para jogar por conta própria.

## Worksheets

sheet-untitled = Desafios de palavras
sheet-name = Nome
sheet-date = Data
sheet-version = Versão { $letter }
sheet-bank = Banco de palavras
sheet-key = Soluções
sheet-task = { $clues ->
    [yes] { $bank ->
        [yes] Use as dicas e o banco de palavras para preencher os quadrados vazios.
       *[no] Use as dicas para preencher os quadrados vazios.
    }
   *[no] { $bank ->
        [yes] Use o banco de palavras para preencher os quadrados vazios.
       *[no] Preencha os quadrados vazios.
    }
}
sheet-note = { $whole ->
    [yes] { sheet-puzzles }. Feito com o Blanks, semente { $seed }.
   *[no] { sheet-puzzles } de uma lista de { $all }. Feito com o Blanks, semente { $seed }.
}
sheet-puzzles = { $count ->
    [one] { $count } desafio
   *[other] { $count } desafios
}
sheet-spelling = Ortografia
sheet-cover-task = Olhe a palavra. Cubra. Escreva. Depois, confira.
sheet-look = Olhe
sheet-write = Cubra e escreva
sheet-teachers-copy = Cópia de quem dá a aula
sheet-read-out = Diga o número e a palavra. Leia a frase e depois repita a palavra.
sheet-withheld = Quando uma frase revelaria outra palavra deste teste, a turma tem apenas uma linha.
sheet-first = Palavras 1 a { $count } de { $all }.

## A text that is too long

field-too-long = { $field ->
    [nickname] Um nome de jogo pode ter no máximo { $most } caracteres.
    [teams] O nome de uma equipe pode ter no máximo { $most } caracteres.
    [clue] Uma dica pode ter no máximo { $most } caracteres.
    [name] O nome de uma lista pode ter no máximo { $most } caracteres.
   *[answer] Uma resposta pode ter no máximo { $most } caracteres.
}

## Requests that come to nothing

error-moved-on = O jogo já avançou.
error-host-only = Isto é só para quem organiza. Se for você, abra o link que “blanks serve” mostrou.
error-storage = Desculpe, não funcionou. O terminal de quem organiza mostra o motivo.
error-no-list = Essa lista não existe. Talvez tenha sido apagada.
error-no-sitting = Este jogo já não está aqui. Comece outro.
error-no-challenge = Esse desafio não existe. Peça um novo link.
error-no-room = Essa sala não existe. Talvez tenha sido apagada.
error-no-code = Nenhuma sala tem esse código. Confira e tente de novo.
error-no-seat = Você já não está nesta sala. Entre de novo.
error-damaged-game = Este jogo está danificado e não pode continuar. Comece outro.
error-too-many = Foram muitas tentativas. Espere um pouco.
error-too-slow = Demorou demais. Tente de novo.
error-wrong-address = Use o endereço que aparece na tela de quem organiza, ou um dos que “blanks serve” mostrou.
error-not-shared = Quem organiza não permite a entrada de outros dispositivos agora. Peça para ativar essa opção.
error-not-public = Este endereço serve só para entrar em uma sala. Use o convite que você recebeu.

## Every page

page-home-link = Blanks: início
page-language = Idioma desta página
page-translated = Esta tradução foi escrita por um modelo de linguagem.
page-needs-scripts = O Blanks precisa de JavaScript. Ative-o, por favor.
page-too-old = Este navegador é antigo demais para o Blanks, e a página pode não funcionar. Atualize-o ou use Safari 15.4, Chrome 100, Firefox 115 ou uma versão mais recente.
page-refused = O Blanks não responde neste endereço

## The pages' own labels. A page fills their gaps, so none may have a plural.

label-title-home = Blanks
label-title-play = Jogar · Blanks
label-title-projector = Projetor · Blanks
label-title-class = Aula · Blanks
label-title-join = Entrar · Blanks
label-title-pupil = Suas palavras · Blanks
label-title-stage = { label-show-name }
label-title-podium = Sua bancada · Blanks
label-title-missing = Página não encontrada · Blanks

label-sorry = Desculpe!
label-go-home = Ir ao início
label-try-again = Tentar de novo
label-missing-heading = Deu branco
label-missing = Não há nenhuma página neste endereço.
label-unreachable = Não foi possível conectar ao Blanks. Ele ainda está aberto?
label-failed = Não funcionou.
label-let-others-join = Deixar outros dispositivos entrarem
label-address-to-share = Endereço para compartilhar
label-switch-is-off = Por enquanto, só dá para jogar neste computador.
label-switch-is-on = Se o firewall perguntar, permita o Blanks. Os dispositivos precisam estar na mesma rede.
label-switch-resumed = Outros dispositivos jogavam antes de o Blanks reiniciar, por isso podem entrar de novo.
label-locked-out = Outros dispositivos têm lugar aqui, mas não conseguem entrar desde que o Blanks reiniciou.
label-no-network = Este computador não está em nenhuma rede. Conecte-o ao Wi-Fi ou a um ponto de acesso.
label-link-only-here = Por enquanto, este link só funciona neste computador. Para usar outro dispositivo, quem organiza pode deixá-lo entrar na página inicial; depois, crie o link de novo.
label-reconnecting = Reconectando…
label-unsaved = A gravação parou, e o Blanks mantém tudo na memória até poder guardar de novo. Não o feche; o terminal mostra o motivo.
label-close = Fechar
label-cancel = Cancelar
label-copy = Copiar
label-copied = Copiado
label-copy-by-hand = Selecionado: agora copie

## Labels: choosing a game

label-home-heading = Blanks: jogos de adivinhar letras
label-teach-heading = Ensinar
label-teach = Cole uma lista e jogue no projetor, em tablets ou no papel.
label-file-teach = Cole uma lista e jogue no projetor, imprima ou mande para casa.
label-this-computer = Este computador
label-about-show = Apresente um show, com a roleta na TV e os telefones como botões de resposta.
label-file-about-show = Apresente um show em uma só tela, com roleta e adversários virtuais.
label-have-a-code = Tem um código de sala?
label-play = Jogar
label-mode-hangman = Forca
label-mode-puzzle = Frase oculta
label-mode-daily = Palavra do dia
label-mode-daily_phrase = Frase do dia
label-mode-run = Maratona
label-mode-evil = Forca malvada
label-mode-reverse = Forca ao contrário
label-mode-practice = Treino
label-mode-challenge = Um desafio para você
label-mode-projector = Projetor
label-about-hangman = Descubra a palavra antes de atingir o limite de erros.
label-about-puzzle = Descubra uma frase com o mínimo de palpites.
label-today = Hoje
label-about-daily = Uma palavra por dia, a mesma para todos.
label-about-par = A meta é o resultado que um bom jogador teria.
label-about-run = Palavra após palavra, com um só limite de erros. Erre menos que a meta para recuperar um.
label-go-on = Continuar
label-in-english = Em inglês
label-your-days = Seus dias
label-earlier-month = Mês anterior
label-later-month = Mês seguinte
label-word-solved = Palavra resolvida
label-word-unsolved = Palavra não resolvida
label-phrase-solved = Frase resolvida
label-phrase-unsolved = Frase não resolvida
label-pick-a-theme = Escolha um tema
label-picture-packs = Dicas com imagens em muitos idiomas
label-challenge = Desafie alguém
label-challenge-secret = Sua palavra ou frase secreta
label-challenge-make = Criar link
label-challenge-send = Envie este link. Ele não revela nada.
label-challenge-copy = Copiar link
label-optional-clue = Uma dica, se quiser
label-language = Idioma
label-language-not-set = Não definido
label-change-game = Mudar de jogo
label-game = Jogo
label-words-from = Palavras de
label-group-saved = Suas listas
label-group-words = Palavras e frases
label-group-themes = Temas
label-group-pictures = Imagens
label-misses-allowed = Erros permitidos
label-show-clues = Mostrar dicas
label-clues-always = Sempre
label-clues-ask = Se eu pedir
label-clues-never = Nunca
label-difficulty = Dificuldade
label-difficulty-any = Todas
label-difficulty-easy = Fácil
label-difficulty-medium = Média
label-difficulty-hard = Difícil
label-figure = Desenho
label-figure-balloons = Balões
label-figure-snowman = Boneco de neve
label-figure-flower = Flor
label-figure-gallows = Espantalho

## Labels: playing

label-letters = Letras
label-key-hit = { $letter }, encontrada
label-key-picked = { $letter }, escolhida
label-key-miss = { $letter }, não tem
label-pick-a-letter = Escolha uma letra.
label-type-a-letter = Escreva uma letra
label-not = Não tem
label-wrong-answers = Respostas erradas
label-waiting = À espera: { $moves }
label-not-played = O jogo já tinha avançado, então isto não foi jogado: { $moves }
label-your-secret = o seu segredo
label-your-move = a sua jogada
label-category = Categoria: { $category }.
label-clue-is = Dica: { $clue }.
label-tally = { $tally }.
label-letter-or-answer = Uma letra ou a resposta inteira
label-know-the-answer = Sabe a resposta?
label-guess = Tentar
label-clue = Dica
label-hint = Ajuda
label-give-up = Desistir
label-give-up-question = Desistir e ver a resposta?
label-give-up-yes = Sim, desistir
label-play-again = Jogar de novo
label-new-run = Nova maratona
label-end-run = Encerrar maratona
label-end-run-question = Encerrar esta maratona e ver a resposta? Se você apenas sair da página, ela fica salva.
label-end-run-yes = Sim, encerrar
label-more-games = Mais jogos
label-share = Enviar resultado
label-review = Análise
label-review-heading = Seus palpites ao lado dos do solucionador
label-shape-note = Para uma frase, diga o tamanho de cada palavra, por exemplo 3 4.
label-start = Começar
label-tap-places = Toque em cada posição.
label-place = Posição { $place }
label-there = Está aí
label-not-there = Não tem
label-take-back = Desfazer
label-what-was-it = Qual era?
label-tell-me = Contar
label-teams = Equipes
label-show-the-answer = Ver resposta
label-show-the-answer-question = Encerrar esta palavra e mostrar a resposta a todos?
label-show-the-answer-yes = Sim, mostrar
label-undo = Desfazer
label-redo = Refazer
label-next-word = Outra palavra
label-type-a-secret = Escrever segredo
label-retype = Corrigir segredo
label-retype-note = Esta palavra recomeça, com os pontos de antes.
label-in-order = Jogar a lista em ordem
label-full-screen = Tela inteira

## Labels: spelling, and words that are spoken

label-spell-it = Escreva a palavra inteira.
label-your-spelling = Como você escreve
label-check = Conferir
label-delete-letter = Apagar uma letra
label-key-shift = Shift, para uma maiúscula
label-key-space = Espaço
label-key-apostrophe = Apóstrofo
label-key-hyphen = Hífen
label-look-carefully = Olhe com atenção. A palavra logo será coberta.
label-cover-it = Cobrir
label-look-again = Olhar de novo
label-hear = Ouvir
label-slower = Mais lento
label-read-clue = Ler a dica
label-no-voice = Este dispositivo não tem voz em { $language }, por isso não pode falar. Você pode jogar mesmo assim.

## Labels: learning words, a test of them, and stars

label-step-learn = Aprender
label-step-practise = Treinar
label-step-test = Teste
label-steps = Etapas
label-step-done = { $step }: feito
label-next-step = A seguir: { $step }
label-done-so-far = Feitas: { $done } de { $size }
label-stop-here = Você pode parar aqui e continuar outro dia.
label-more-words = Ainda há mais palavras para fazer.
label-look-then-cover = Olhe e diga a palavra. Depois, cubra.
label-hear-sentence = Frase
label-covered = A palavra está coberta.
label-you-wrote = Você escreveu
label-word-is = A palavra é
label-letters-lacking = Faltou: { $letters }.
label-letters-extra = Sobrou: { $letters }.
label-word-number = Palavra { $number }
label-test-type = Escreva a palavra. Você tem uma tentativa.
label-test-listen = Ouça e depois escreva. Você tem uma tentativa.
label-test-teacher = Ouça quem dá a aula. Você tem uma tentativa.
label-ask-teacher = Este dispositivo não pode falar. Peça a quem dá a aula para dizer a palavra { $number }.
label-skip-word = Pular
label-skip-word-question = Pular esta palavra? Você não vai poder voltar a ela.
label-skip-word-yes = Sim, pular
label-wait-for-teacher = Tudo feito! Espere por quem dá a aula.
label-test-over = O teste terminou
label-your-words = Suas palavras
label-spelt-right = Certa
label-skipped = Pulada
label-your-stars = Suas estrelas
label-stars = Estrelas: { $stars }
label-stars-before = Antes
label-stars-now = Desta vez
label-hand-in = Entregar
label-your-code = Seu código
label-code-note = Copie este código no seu caderno, para mostrar a quem dá a aula.
label-message-note = Ou envie esta mensagem inteira a quem dá a aula.
label-share-message = Enviar
label-title-cards = Aprender · Blanks
label-show-it = Mostrar
label-word-before = Voltar
label-cards-keys = Use um passador de slides ou as setas do teclado para cobrir, mostrar e avançar.

## Labels: setting up the projector

label-about-projector = Um grande jogo para a sala toda. Cada resposta só aparece no fim do seu jogo.
label-first-secret = Ou comece com um segredo, escrito sem ninguém ver
label-play-together = Jogar em grupo
label-team-number = Equipe { $number }
label-team-names = Raposas, Baleias, Sapos, Leões, Corujas, Flamingos
label-unseen-secret = O segredo, que fica escondido
label-play-it = Jogar

## Labels: rooms and classes

label-join-a-room = Entrar em uma sala
label-join-in = Participe
label-join = Entrar
label-room-code = Código da sala
label-your-nickname = Seu nome de jogo
label-carry-on = Continuar como { $nickname }
label-tap-your-name = Toque no seu nome
label-not-listed = Meu nome não está aqui
label-name-in-use = { $nickname } já entrou. É você?
label-that-is-me = Sim, sou eu
label-go-back = Voltar
label-claim-waiting = Peça a quem dá a aula ou organiza o jogo para deixar você entrar. O seu número é { $number }.
label-claim-refused = A sua entrada não foi aceita. Confira o seu nome.
label-claim-asks = { $nickname } pede para continuar no dispositivo que mostra { $number }.
label-let-in = Deixar entrar
label-refuse = Recusar
label-someone-else = Outra pessoa
label-room-language = Idioma para todos
label-own-language = O de cada dispositivo
label-how-to-join = Como entrar
label-qr-code = Código QR para entrar
label-scan-this = Leia este código, ou vá a { $address } e escreva
label-another-try = Nova tentativa
label-solved = Resolvidas: { $solved } de { $size }
label-well-done = Muito bem!
label-class-ended = Esta aula terminou
label-class-results = Resultados, com respostas
label-end-class = Encerrar aula
label-end-class-question = Encerrar a aula para todos e mostrar os resultados?
label-end-test-question = Encerrar o teste para todos e dar a cada pessoa o seu resultado?
label-test-words = Palavras e resultados (não projetar)
label-end-class-yes = Sim, encerrar
label-finished = Terminou
label-so-far = { $solved } de { $size }
label-remove-pupil = Remover { $nickname }
label-remove-pupil-question = Remover { $nickname } e os seus resultados?
label-remove-pupil-yes = Sim, remover
label-close-door = Fechar a porta
label-open-door = Abrir a porta
label-door-shut = A porta está fechada, então ninguém mais pode entrar.
label-same-device = No mesmo dispositivo que { $names }
label-class-needs-program = Os dispositivos da turma não podem entrar por esta página. Para isso, instale o programa Blanks como explica o README e execute “blanks serve --lan”.

## Labels: homework, and the one-file page

label-title-homework = Tarefa de casa · Blanks
label-who-is-playing = Quem vai jogar?
label-your-name = Seu nome
label-name-needed = Escreva o seu nome.
label-not-name = Não é { $name }?
label-unnamed-work = Alguém já começou esta tarefa neste dispositivo. Foi você, { $name }?
label-not-me = Não, foi outra pessoa
label-earlier-work = Este dispositivo tem o que você já fez nesta tarefa, mas o site da sua escola não mostra nada. Continuar esse trabalho?
label-preview = Esta é uma prévia. Nada fica guardado.
label-not-counted = O site da sua escola abriu esta tarefa só para ver, então o que você fizer agora não conta.
label-attempt = Tentativa { $number }
label-how-it-went = Como foi até agora
label-see-summary = Ver seu resumo
label-copy-summary = Copiar resumo
label-print = Imprimir
label-start-again = Recomeçar
label-start-again-question = Recomeçar da primeira palavra? Esta tentativa fica no seu resumo.
label-start-again-yes = Sim, recomeçar
label-progress-unkept = Este navegador não guarda o seu progresso, então termine antes de fechar esta página.
label-progress-offline = Você está sem internet, então o site da sua escola pode não ter o seu trabalho mais recente. Quando a internet voltar, abra esta tarefa de novo neste dispositivo.
label-progress-unsent = O site da sua escola não recebeu o seu progresso. Deixe esta página aberta e copie o resumo quando terminar.
label-file-unsaved = Este navegador não guarda as suas listas e jogos: o armazenamento está cheio ou desativado. Eles duram até você fechar ou recarregar esta aba, então baixe as listas que quiser guardar.
label-some-unreadable = Alguns dados guardados neste navegador estão danificados ou são de uma versão mais recente do Blanks. Eles são ignorados, mas não apagados.
label-one-screen = Todos jogam nesta tela. Para usar telefones como botões de resposta, instale o programa Blanks como explica o README e execute “blanks serve --lan”.
label-file-no-phone-note = Usem o teclado, uma pessoa de cada vez, ou toquem na tela.
label-file-seat-no-phone = Nesta tela
label-file-link-only-here = Por enquanto, este link só funciona neste computador. Para jogar em outro dispositivo, coloque esta página em um site e crie o link lá.
label-file-unreachable = Não foi possível carregar uma parte do Blanks. Verifique a sua conexão e tente de novo.
label-engine-stopped = Desculpe, o Blanks não conseguiu fazer isso. Nada do que estava guardado se perdeu, então tente de novo.
label-download-page = Baixar o Blanks em um só arquivo
label-licences = Licenças
label-works-offline = O Blanks já funciona sem internet neste dispositivo.
label-leave-question = Sair desta página? As suas alterações não foram guardadas.

## Labels: the game show

label-show-name = Show do Blanks
label-start-the-show = Começar o show
label-no-phone-note = Quem não tiver telefone joga nesta tela.
label-players = Participantes
label-in-the-audience = Na plateia
label-take-a-seat = Escolha um lugar
label-wrong-seat = Lugar errado? Escolha outro
label-play-as = Jogar como { $name }
label-join-team = Entrar na equipe { $name }
label-how-to-sit = Escolha um lugar para jogar. Se você tinha um em outro aparelho, entre de novo com o mesmo apelido.
label-spin = Girar
label-pass = Passar
label-pass-question = Passar? A rodada bônus não dá segunda chance.
label-pass-yes = Sim, passar
label-wait-for-the-wheel = A roleta ainda está girando, então isto não foi jogado: { $moves }
label-not-your-move = Não é possível pedir letras aqui agora, então isto não foi jogado: { $moves }
label-not-sent = A conexão falhou, então isto pode não ter sido jogado: { $moves }
label-answer-cut-off = A vez acabou antes de { $name } terminar, então essa resposta não contou.
label-solve = Responder
label-your-answer = Sua resposta
label-vowel-price = Vogais: { $price }
label-buzz = Eu sei!
label-buzz-for = Eu sei: { $name }
label-banked = no total
label-amount-banked = { $amount } no total
label-amount-tonight = { $amount } na noite
label-seat-winner = Venceu
label-seat-to-play = Joga agora
label-seat-locked-out = Fora
label-seat-computer = Computador
label-seat-phone = Telefone: { $nickname }
label-seat-no-phone = Ainda sem telefone
label-the-winner = Quem venceu
label-the-winner-is = E quem vence é
label-wheel = A roleta.
label-wheel-shows = A roleta mostra { $wedge }.
label-wheel-spinning = A roleta está girando.
label-round-and-round = Gira, gira, gira…
label-wedge-bankrupt = Perde tudo
label-wedge-lose_a_turn = Passa a vez
label-tile-turned = { $letter }: palavra { $word }, letra { $place }.
label-seconds-left = Segundos restantes: { $seconds }
label-ten-seconds-left = Faltam 10 segundos.

## Labels: the host's buttons on the stage

label-mute = Sem som
label-open-desk = Mesa de comando, com respostas
label-another-show = Outro show
label-hurry = Pular as jogadas do computador
label-rematch = Revanche
label-used-letters = Usadas: { $letters }
label-home = Início
label-pause = Pausar
label-resume = Continuar
label-skip = Não esperar
label-turn-a-tile = Revelar casa
label-final-spin = Último giro
label-final-spin-question = Fazer o último giro? Esta rodada será a última.
label-final-spin-yes = Sim, girar
label-final-spin-no-round = Não há nenhuma rodada para encerrar agora.
label-final-spin-too-late = A rodada acabou antes do último giro, por isso ele não foi feito.
label-final-spin-waits = O último giro vem depois desta jogada.
