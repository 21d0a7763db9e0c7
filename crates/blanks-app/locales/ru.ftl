### Russian. Model-written from en.ftl, and not yet reviewed by a speaker.
### docs/translating.md says how to correct it.

language-name = Русский
language-direction = ltr
language-separator = {"\u00A0"}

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

need-shape = Загадай слово. Сколько в нём букв?
in-english = Эта игра — на английском.
nothing-to-draw = Нет списка, из которого можно взять ещё слово.
nothing-to-practise = Повторять пока нечего. Слова попадают сюда, если их не удалось отгадать или понадобился совет.
secret-no-letters = Здесь нечего отгадывать. Нужна хотя бы одна буква.
secret-too-long = Слишком длинно. Максимум символов: { $most }.

## Playing

news-guess = { $count ->
    [0] Увы, буквы { $letter } нет.
    [1] Да, { $letter } встречается один раз.
    [2] Да, { $letter } встречается дважды.
    [one] Да, { $letter } встречается { $count } раз.
    [few] Да, { $letter } встречается { $count } раза.
   *[many] Да, { $letter } встречается { $count } раз.
}
news-wrong-answer = Увы, это не { $answer }.
news-misspelt = Не совсем. Верные буквы остаются на месте.
news-mispunctuated = Буквы верные. Проверь апострофы, дефисы и пробелы.
news-no-capital = Буквы верные, но нужна заглавная.
news-right-answer = Да, верно.
taken-back = Отменено: { $what }
taken-back-answer = Ответ отменён.
matches = { $count ->
    [one] Подходит { NUMBER($count, useGrouping: "false") } слово
    [few] Подходят { NUMBER($count, useGrouping: "false") } слова
   *[many] Подходит { NUMBER($count, useGrouping: "false") } слов
}
misses-left = { $count ->
    [one] В запасе { $count } промах
    [few] В запасе { $count } промаха
   *[many] В запасе { $count } промахов
}
tries-left = { $count ->
    [one] Ещё { $count } попытка
    [few] Ещё { $count } попытки
   *[many] Ещё { $count } попыток
}
guesses = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}
team-standing = { $up ->
    [yes] { $name }, ваш ход: { points }.
   *[no] { $name }: { points }.
}
points = { $score ->
    [one] { $score } очко
    [few] { $score } очка
   *[many] { $score } очков
}
pupil-first-time = Верно с первого раза: { $known } из { $size }.
pupil-kept-going = А благодаря твоему упорству — ещё { $more }.
pupil-learnt = Выучено слов: { $solved } из { $size }.
pupil-tested = Написано верно: { $known } из { $size }.
test-waiting = Твои ответы приняты. Ты увидишь результат, когда диктант закончится.

refusal-blank = Здесь пусто. Введи букву.
refusal-not-a-letter = Это не буква. Введи букву.
refusal-whole-word = Введи слово целиком.
refusal-other-script = Буква { $letter } из другого алфавита, так что это не промах. Проверь язык клавиатуры.
refusal-repeated-hit = Буква { $letter } уже открыта. Попробуй другую.
refusal-repeated-miss = Буква { $letter } уже была, и её здесь нет.
refusal-repeated-answer = Ответ { $answer } уже был, и он не подошёл.
refusal-wrong-length = { $count ->
    [one] В ответе { $count } буква, а у тебя — { $typed }.
    [few] В ответе { $count } буквы, а у тебя — { $typed }.
   *[many] В ответе { $count } букв, а у тебя — { $typed }.
}
refusal-wrong-number = На табло другое число. Попробуй ещё раз.
refusal-not-the-phrase = Это не та фраза. Отгадывай дальше.
refusal-inside-a-syllable = Слог открывается по первой букве. Попробуй согласную.
refusal-no-clue = Здесь подсказки нет.
refusal-no-hint = Увы, посоветовать нечего.
refusal-no-help-in-a-run = В марафоне нет ни советов, ни подсказок.
refusal-nothing-to-take-back = Отменять нечего.
refusal-over = Эта игра окончена.
refusal-not-now = Сейчас в игре так сделать нельзя.

## The end of a game

ending-won = Победа! { ending-given-up }
ending-right = Верно! { ending-given-up }
ending-not-yet = Хорошая попытка! { ending-given-up }
ending-capital = Пишется с заглавной буквы: { $word }
ending-lost = Не получилось. { ending-given-up }
ending-given-up = { $phrase ->
    [yes] Загаданная фраза: { $answer }{ full-stop }
   *[no] Загаданное слово: { $answer }{ full-stop }
}
ending-uncovered = Ура! Отгадано за { guesses }.
ending-uncovered-slowly = Отгадано за { guesses }.
ending-uncovered-forms = { ending-uncovered } { ending-given-up }
ending-computer-won = { $phrase ->
    [yes] Победа за мной! Твоя фраза: { $answer }{ full-stop }
   *[no] Победа за мной! Твоё слово: { $answer }{ full-stop }
}
ending-computer-lost = { $phrase ->
    [yes] Победа за тобой! Твоя фраза мне не по зубам.
   *[no] Победа за тобой! Твоё слово мне не по зубам.
}
ending-disproved = Это не победа: один из ответов был неверным.
ending-meaning = { $answer }: { $meaning }{ full-stop }

## Par, which as in golf is what a good player would score; lower is better

par-misses = { $count ->
    [0] Без промахов.
    [one] { $count } промах.
    [few] { $count } промаха.
   *[many] { $count } промахов.
}
par = { $standing ->
    [under] Цель была { $par }, а у тебя ещё лучше!
    [level] Цель была { $par }, и у тебя столько же.
    [helped] Цель была { $par }, но у тебя была помощь.
    [both-lost] Здесь проиграл бы и хороший игрок.
   *[over] Цель была { $par }.
}

## A run: word after word, on one stock of misses

run-leg = { $best ->
    [0] Слово { $number } · Цель { $par }
   *[other] Слово { $number } · Цель { $par } · Рекорд { $best }
}
run-won-back = Один промах возвращается в запас: теперь их { $count }.
run-over = { $count ->
    [0] Марафон окончен.
    [one] Марафон окончен: отгадано { $count } слово.
    [few] Марафон окончен: отгадано { $count } слова.
   *[many] Марафон окончен: отгадано { $count } слов.
}
run-new-best = Это твой новый рекорд!
run-best = { $count ->
    [one] Твой рекорд — { $count } слово.
    [few] Твой рекорд — { $count } слова.
   *[many] Твой рекорд — { $count } слов.
}
run-left = Продолжи со слова № { $number }.

## The day's result, which is shared

day-heading = Blanks { $day }
day-line = { $phrase ->
    [yes] Фраза: { $result } { $trail }
   *[no] Слово: { $result } { $trail }
}
day-result = { $result }, цель — { $par }
day-misses = { $count ->
    [0] без промахов
    [one] { $count } промах
    [few] { $count } промаха
   *[many] { $count } промахов
}
day-unsolved = не отгадано
day-streak = { $count ->
    [one] Серия: { $count } день
    [few] Серия: { $count } дня
   *[many] Серия: { $count } дней
}

## The titles of the built-in packs

pack-title = { $kind ->
    [phrases] Фразы · { $language }
    [pictures] Картинки · { $language }
    [dictionary] Словарь · { $language }
   *[words] Повседневные слова · { $language }
}
pack-theme = { $name ->
    [birds] Птицы
    [body] Тело
    [clothes] Одежда
    [food] Еда
    [garden] Сад
    [home] Дом
    [jobs] Профессии
    [music] Музыка
    [ocean] Океан
    [school] Школа
    [space] Космос
    [sports] Спорт
    [travel] Путешествия
   *[animals] Животные
}

## The review of a finished game

review-swing = Решающий ход — { $guess }: твой шанс на победу изменился с { $before } до { $after }.
review-long-shot = Решающий ход — { $guess }: шанс на попадание был { $chance }.
review-narrowing = Решающий ход — { $guess }: число подходящих слов сократилось с { $before } до { $after }.
review-filling = Решающий ход — { $guess }. Открыто клеток: { $count }.
review-instead = Помощник попробовал бы букву { $letter }.
review-unlucky = Помощник выбрал бы ту же букву.
review-heading = { $column ->
    [guess] Ход
    [result] Итог
    [solver] Помощник
    [before] До
    [yours] Твоя
    [theirs] Лучшая
   *[after] После
}
review-note = { $kind ->
    [words] «До» и «После» — из скольких слов игра ещё могла выбирать.
    [hitting] «Твоя» и «Лучшая» — шансы на попадание у твоей буквы и у буквы помощника.
   *[winning] «До» и «После» — шансы на победу, если играть как помощник.
}
review-outcome = { $hit ->
    [yes] есть
   *[no] мимо
}

## Hints

hint = Попробуй букву { $letter }. { $reason }
hint-bare = Попробуй букву { $letter }.
reason-only = Подходит только один ответ, и в нём есть { $letter }.
reason-in-all = { $letter } есть в каждом подходящем ответе, так что промаха не будет.
reason-in-most = { $letter } встречается в подходящих ответах чаще всех других букв: в { $holders } из { $matches }.
reason-in-as-many = { $letter } есть в подходящих ответах: в { $holders } из { $matches }. Ни одна буква не встречается чаще.
reason-in-fewer = { $letter } есть в подходящих ответах: в { $holders } из { $matches }. { $commoner } встречается чаще, но { $letter } в итоге выгоднее.
reason-nothing-likely = У всех оставшихся букв шансов мало, так что попробуй { $letter }.
reason-estimated = { $grounds ->
    [blend] Судя по подходящим ответам и по тому, как пишутся слова, { likelihood }
    [list] Судя по тому, как пишутся слова из списка, { likelihood }
    [phrases] Судя по словам, которые подходят к пропускам, { likelihood }
   *[spelling] Судя по тому, как пишутся слова, { likelihood }
}
likelihood = шанс найти букву { $letter } — около { $percent }%.
outlook-sure = Если дальше делать лучшие ходы, ты точно победишь.
outlook-wins = Если дальше играть хорошо, шанс на победу — { $percent }%.
outlook-dodged = Слово ещё может от тебя ускользнуть.
outlook-no-misses = При хорошей игре можно больше не промахнуться.
outlook-few-misses = При хорошей игре новые промахи маловероятны.
outlook-misses = При хорошей игре будет в среднем ещё { $whole },{ $tenths } промаха.

## The reverse game, in which the computer guesses

reverse-guess = Называю букву { $letter }. Где она?
reverse-doubt = Ни одно знакомое мне слово не подходит к твоим ответам. Если они верны, буду гадать по сочетаниям букв.
reverse-fits = { $word } подходит ко всем твоим ответам. Отличная игра!
reverse-misplaced = { $word } не сходится с твоим ответом про букву { $letter }.
reply-shape = Укажи число букв, не больше { $most }: 5 для слова или 3 4 для фразы.
reply-taken = По твоим словам, там стоит { $shown }, значит, { $guess } там быть не может. Ошибочный ответ можно отменить.
reply-no-letter-there = Это место не для буквы.
reply-no-such-place = { $count ->
    [one] Места { $place } нет: в твоём слове { $count } буква.
    [few] Места { $place } нет: в твоём слове { $count } буквы.
   *[many] Места { $place } нет: в твоём слове { $count } букв.
}
reply-unclear = Укажи места буквы { $letter }, например 1 3, или 0, если её нет.
reply-moved = Про букву { $letter } у тебя был другой ответ. Ошибочный ответ можно отменить.
reply-not-guessed = Буквы { $letter } ещё не было, так что пропусти её.
reply-misfit = { $word } не подходит к тому, что на табло.

## For a screen reader

spoken-empty = Пустое табло.
spoken-blank = пропуск
spoken-place = { $first ->
    [yes] { $word }
   *[no] Следующее слово, { $word }
}
spoken-bare-word = { $count ->
    [one] { $count } буква, ничего не открыто.
    [few] { $count } буквы, ничего не открыто.
   *[many] { $count } букв, ничего не открыто.
}
spoken-word = { $count ->
    [one] { $count } буква: { $cells }.
    [few] { $count } буквы: { $cells }.
   *[many] { $count } букв: { $cells }.
}

figure-happy = { $figure ->
    [snowman] Солнце спряталось, а у снеговика появился маленький друг.
    [balloons] Шарики несут мишку над радугой.
    [flower] Цветок цветёт под радугой, а рядом два ростка.
   *[gallows] Пугало на свободе и прыгает от радости.
}
figure-whole = { $figure ->
    [snowman] Снеговик цел, на руке у него сидит малиновка.
   *[gallows] Пугало собрано целиком.
}
figure-bare = { $figure ->
    [snowman] Снеговик растаял.
    [balloons] Мишка помахал вслед последнему шарику.
    [flower] Цветок уронил последний лепесток.
   *[gallows] Виселица пуста.
}
figure-left = { $figure ->
    [flower] { $count ->
        [one] У цветка остался { $count } лепесток.
        [few] У цветка осталось { $count } лепестка.
       *[many] У цветка осталось { $count } лепестков.
    }
   *[balloons] { $count ->
        [one] У мишки остался { $count } шарик.
        [few] У мишки осталось { $count } шарика.
       *[many] У мишки осталось { $count } шариков.
    }
}
figure-gained = { $count ->
    [0] Пугало не получило { figure-parts }.
   *[other] Пугало получило { figure-parts }.
}
figure-lost = { $count ->
    [0] Пугало не потеряло { figure-parts }.
   *[other] Пугало потеряло { figure-parts }.
}
figure-melted = { $count ->
    [0] Снеговик не потерял { figure-parts }.
   *[other] Снеговик потерял { figure-parts }.
}
figure-parts = { $count ->
    [0] больше ничего
    [1] { $first }
    [2] { $first } и { $last }
   *[other] { $first }, { $last } и всё, что между ними
}
figure-part = { $part ->
    [base] нижний ком
    [body] туловище
    [buttons] пуговицы
    [eyes] глаза
    [hat] шляпу
    [head] голову
    [left-arm] левую руку
    [left-boot] левый сапог
    [left-hand] левую ладонь
    [left-leg] левую ногу
    [middle] средний ком
    [nose] нос
    [right-arm] правую руку
    [right-boot] правый сапог
    [right-hand] правую ладонь
    [right-leg] правую ногу
    [robin] малиновку
    [scarf] шарф
    [smile] улыбку
   *[other] { $part }
}

## The solver: `blanks solve`, and its page

board-too-long = На табло слишком много символов. Максимум — { $most }.
board-control = На табло есть управляющий символ. Пиши буквы, а для пропусков — знак _.
board-not-a-letter = { $sign } — не буква, поэтому не может быть промахом.
board-no-letters = На табло нет ни букв, ни пропусков. Напиши, например, так: яб_о_о.
board-contradiction = Буква { $letter } есть и на табло, и среди неверных. Оставь её только в одном месте.

solver-fitting = { $answers ->
    [none] { solver-matches }.
    [composed] { solver-matches }. Самые вероятные ответы:
    [some] { solver-matches }. Самые вероятные ({ $shown }):
   *[all] { solver-matches }:
}
solver-matches = { $matches ->
    [0] В списке ничего не подходит
    [one] { $composed ->
        [yes] Подходит { $matches } запись из списка
       *[no] Подходит { $matches } слово
    }
    [few] { $composed ->
        [yes] Подходят { $matches } записи из списка
       *[no] Подходят { $matches } слова
    }
   *[many] { $composed ->
        [yes] Подходит { $matches } записей из списка
       *[no] Подходит { $matches } слов
    }
}
solver-composed = Собрано из отдельных слов:
solver-oversight = Может быть, { $answer }? Это гораздо вероятнее, но тогда буква { $letter } есть и в пустой клетке. Угаданная буква открывается везде, так что стоит проверить поле.
solver-full = Табло заполнено, отгадывать нечего.
solver-all-tried = Все буквы уже были.
solver-foreign = В этом списке нет ни одной буквы с табло. Выбери другой в поле «{ label-words-from }».
solver-slight = <1%
solver-off = На время урока или шоу помощник отключён, если только ведущий его не разрешит.

label-title-solver = Помощник · Blanks
label-solver = Помощник
label-solver-link = Не выходит? Спроси помощника
label-solver-board = Табло, с _ на месте пропусков
label-solver-wrong = Неверные буквы
label-solver-tiles = Клетки
label-solver-tile = Слово { $word }, место { $place }: { $text }
label-solver-tile-blank = пропуск
label-solver-add-blank = + Клетка
label-solver-add-word = + Слово
label-solver-remove = Убрать
label-solver-blank-out = Очистить
label-solver-clear = Заново
label-solver-begin = Введи то, что на табло, или собери кнопкой «{ label-solver-add-blank }».
label-solver-tap-tile = Нажми на клетку, чтобы заполнить её, или на букву, которой нет.
label-solver-tap-letter = Теперь нажми на букву или на другие клетки.
label-solver-try = Попробуй { $letter }
label-solver-best = Лучшая буква
label-solver-answers = Ответы
label-solver-words = По словам
label-solver-words-note = Нажми на слово, чтобы закрепить его, и ещё раз, чтобы открепить.
label-solver-word = Слово { $word }
label-solver-letters = Шансы каждой буквы
label-solver-switch = Разрешить помощника во время уроков и шоу
label-solver-barred = Во время урока или шоу помощником можешь пользоваться только ты.
label-solver-allowed = Ученики и игроки тоже могут им пользоваться до следующего запуска Blanks.

## The game show: what the host says

part-toss-up = Блиц на { $amount }
part-round = Раунд { $number } из { $rounds }
part-final = Раунд { $number }: последнее вращение
part-tie-break = Решающий раунд
part-bonus = Суперигра

said-welcome = Добро пожаловать на «{ label-show-name }»!
said-began = { $part }.
said-category = { $part }. Тема: { $category }{ full-stop }
said-spun = { $name } крутит: на барабане { $amount }.
said-lose-a-turn = { $name } крутит: «Переход хода».
said-bankrupt = { $lost ->
    [0] { $name } крутит: «Банкрот», но терять нечего.
   *[other] { $name } крутит: «Банкрот»! И теряет { $lost }!
}
said-final-spin = Последнее вращение! Согласные приносят по { $value }, гласные бесплатны, и это последний раунд.
said-bought = { $name } покупает букву { $letter } за { $price }.
said-called = { $name } называет букву { $letter }.
said-found = { $paid ->
    [0] { $count ->
        [one] Буква { $letter } встречается { $count } раз.
        [few] Буква { $letter } встречается { $count } раза.
       *[many] Буква { $letter } встречается { $count } раз.
    }
   *[other] { $count ->
        [one] Буква { $letter } встречается { $count } раз и приносит { $paid }.
        [few] Буква { $letter } встречается { $count } раза и приносит { $paid }.
       *[many] Буква { $letter } встречается { $count } раз и приносит { $paid }.
    }
}
said-absent = Буквы { $letter } нет.
said-repeated = Букву { $letter } уже называли.
said-only-vowels = Остались только гласные.
said-no-vowels = Гласных больше нет.
said-free-vowels = Все уже попробовали, так что гласные бесплатны.
said-buzzed = { $name } жмёт на кнопку!
said-wrong = { $name } отвечает: «{ $answer }». Неверно.
said-wrong-aloud = { $name } отвечает, но неверно.
said-locked-out = { $name } пропускает эту загадку.
said-passed = { $name } пасует.
said-time-up = { $name }: время вышло.
said-solved = { $name } отгадывает «{ $answer }» и получает { $paid }!
said-unsolved = Никто не отгадал. Ответ: «{ $answer }».
said-prize-lost = Ответ: «{ $answer }». Приз в конверте: { $prize }.
said-given = { $name } тянет конверт и получает { $letters }.
said-picked = { $name } выбирает { $letters }.
said-turned = { $count ->
    [0] Ни одной из них нет.
    [one] Открываем { $count } клетку.
    [few] Открываем { $count } клетки.
   *[many] Открываем { $count } клеток.
}
said-lot = { $name } выигрывает { $paid } по жребию: загадок для решающего раунда не осталось.
said-corrected = Поправка ведущего: { $name }, теперь на счету { $total }.
said-undone = Ведущий отменяет последний ход.
said-replaced = Ведущий заменяет загадку.
said-meanwhile = { $name }: названы буквы { $letters }, на счету { $amount }.
said-won = { $name } побеждает в шоу с результатом { $total }!
said-rematch = Реванш, с новыми фразами!
said-evening = Итоги вечера.
said-standing = { $name }: { $total }.

## The game show: what it is waiting for

prompt-waiting = Ждём, когда ведущий начнёт.
prompt-locked-out = Ждём телефоны или освобождения их мест.
prompt-coming-up = Далее: { $part }.
prompt-buzz = Знаешь ответ? Жми!
prompt-over = На этом наше шоу окончено.
prompt-ended = Это шоу закончилось.
ask-envelope = { $name } играет на тайный приз.
ask-thought = { $name } думает.
ask-choice = { $spin ->
    [yes] { $name }, крути или отвечай.
   *[no] { $name }, отвечай или пасуй.
}
ask-choice-with-vowel = { $spin ->
    [yes] { $price ->
        [0] { $name }, крути, бери бесплатную гласную или отвечай.
       *[other] { $name }, крути, покупай гласную или отвечай.
    }
   *[no] { $price ->
        [0] { $name }, бери бесплатную гласную или отвечай.
       *[other] { $name }, покупай гласную или отвечай.
    }
}
ask-consonant = { $name }, назови согласную. На кону { $amount }.
ask-letter = { $name }, назови букву. Согласные приносят по { $amount }.
ask-picks = { $name }, выбери { $picks }.
ask-guesses = { $name }, отгадывай! Пробуй сколько хочешь.
ask-answer = { $name }, твой ответ?
picks = { $vowels ->
    [0] { consonants }
   *[other] { $consonants ->
        [0] 1 гласную
       *[other] { consonants } и 1 гласную
    }
}
consonants = { $consonants ->
    [one] { $consonants } согласную
    [few] { $consonants } согласные
   *[many] { $consonants } согласных
}

## The game show: what cannot be done

show-not-now = Сейчас так нельзя.
show-not-your-turn = Подожди: сейчас ходит { $name }.
show-host-only = Это может только ведущий.
show-locked-out = { $name } выбывает из этого блица.
show-paused = Шоу на паузе.
show-over = Шоу окончено.
show-no-such-seat = Такого игрока нет.
show-not-a-letter = Выбери одну букву.
show-no-such-key = Буквы { $letter } нет в алфавите этого шоу. Проверь язык клавиатуры.
show-spin-first = Сначала крути барабан, потом называй согласную.
show-consonant-needed = Барабан остановился, назови согласную.
show-letter-first = Сначала назови букву.
show-only-vowels = Остались только гласные, крутить незачем.
show-no-vowels = Гласных для покупки не осталось.
show-cannot-afford = Гласная стоит { $price } из выигрыша за этот раунд.
show-already-picked = Буква { $letter } у тебя уже есть. Выбери другую.
show-wrong-picks = Выбери { $picks }.
show-empty-answer = Дай ответ целиком.
show-nothing-to-undo = Отменять нечего.
show-take-a-seat = Сначала займи место.
show-seat-taken = { $name } уже играет с другого телефона.
show-keep-your-seat = Шоу уже началось, оставайся на своём месте.

## Rooms

room-closed = Эта комната закрыта.
room-shut = Ведущий больше никого не пускает. Попроси открыть дверь.
room-full = Увы, в комнате нет мест.
room-no-nickname = Введи ник.
room-nickname-taken = Этот ник уже занят. Выбери другой.
class-waiting = Ждём учеников
class-count = { $pupils ->
    [one] { $pupils } ученик, закончили: { $finished }
    [few] { $pupils } ученика, закончили: { $finished }
   *[many] { $pupils } учеников, закончили: { $finished }
}
class-ended = Урок окончен: { class-count }
too-many-teams = Команд может быть не больше { $most }.

## Homework, and links that carry their own words

homework-solved = Отгадано: { $solved } из { $size }
homework-first-time = С первой попытки: { $first_time } из { $size }
homework-missed = Повторить: { $missed }
homework-typed = Введено вместо { $word }: { $typed }
homework-typed-and-more = Введено вместо { $word }: { $typed } (не показано ещё: { $more })
link-cut-off = Ссылка или файл обрезаны или изменены. Скопируй их целиком или попроси прислать ещё раз.
link-foreign = В этой ссылке нет игры для Blanks. Попроси прислать её ещё раз.
link-later = Это создано в более новой версии Blanks. Открой в ней.
needs-the-program = Для игры на нескольких устройствах нужна программа Blanks, которая их соединяет: установи её, как описано в README, и запусти «blanks serve --lan». На этой странице кнопка «Send home» даёт каждому ученику список для самостоятельной игры.

## Worksheets

sheet-untitled = Отгадай слова
sheet-name = Имя
sheet-date = Дата
sheet-version = Вариант { $letter }
sheet-bank = Слова для справок
sheet-key = Ответы
sheet-task = { $clues ->
    [yes] { $bank ->
        [yes] Заполни пустые клетки, используя подсказки и слова для справок.
       *[no] Заполни пустые клетки, используя подсказки.
    }
   *[no] { $bank ->
        [yes] Заполни пустые клетки, используя слова для справок.
       *[no] Заполни пустые клетки.
    }
}
sheet-note = { $whole ->
    [yes] { sheet-puzzles }. Создано в Blanks, код генерации { $seed }.
   *[no] { sheet-puzzles } из списка (всего { $all }). Создано в Blanks, код генерации { $seed }.
}
sheet-puzzles = { $count ->
    [one] { $count } задание
    [few] { $count } задания
   *[many] { $count } заданий
}
sheet-spelling = Пишем правильно
sheet-cover-task = Посмотри на слово. Закрой его. Напиши. Потом проверь.
sheet-look = Посмотри
sheet-write = Закрой и напиши
sheet-teachers-copy = Для учителя
sheet-read-out = Назовите номер и слово. Прочитайте предложение, затем повторите слово.
sheet-withheld = Если предложение выдало бы другое слово из диктанта, у учеников вместо него только пустая строка.
sheet-first = Слова с 1 по { $count } из { $all }.

## A text that is too long

field-too-long = { $field ->
    [nickname] Максимум символов в нике: { $most }.
    [teams] Максимум символов в названии команды: { $most }.
    [clue] Максимум символов в подсказке: { $most }.
    [name] Максимум символов в названии списка: { $most }.
   *[answer] Максимум символов в ответе: { $most }.
}

## Requests that come to nothing

error-moved-on = Игра уже ушла вперёд.
error-host-only = Это только для ведущего. Если это ты, открой ссылку, которую показала команда «blanks serve».
error-storage = Увы, не получилось. Причина — в терминале ведущего.
error-no-list = Такого списка нет. Возможно, его удалили.
error-no-sitting = Этой игры больше нет. Начни новую.
error-no-challenge = Такой загадки нет. Попроси новую ссылку.
error-no-room = Такой комнаты нет. Возможно, её удалили.
error-no-code = Комнаты с таким кодом нет. Проверь его и попробуй ещё раз.
error-no-seat = Тебя больше нет в этой комнате. Войди снова.
error-damaged-game = Эта игра повреждена, продолжить нельзя. Начни новую.
error-too-many = Слишком много попыток. Подожди немного.
error-too-slow = Это заняло слишком много времени. Попробуй ещё раз.
error-wrong-address = Открой адрес с экрана ведущего или тот, что показала команда «blanks serve».
error-not-shared = Ведущий пока не пускает другие устройства. Попроси разрешить подключение.
error-not-public = Этот адрес только для входа в комнату. Воспользуйся приглашением ведущего.

## Every page

page-home-link = Blanks: главная
page-language = Язык этой страницы
page-translated = Этот перевод сделан языковой моделью.
page-needs-scripts = Для Blanks нужен JavaScript. Включи его.
page-too-old = Этот браузер слишком старый для Blanks, и страница может не работать. Обнови его или используй Safari 15.4, Chrome 100, Firefox 115 или новее.
page-refused = Blanks не отвечает по этому адресу

## The pages' own labels. A page fills their gaps, so none may have a plural.

label-title-home = Blanks
label-title-play = Игра · Blanks
label-title-projector = Проектор · Blanks
label-title-class = Урок · Blanks
label-title-join = Вход · Blanks
label-title-pupil = Твои слова · Blanks
label-title-stage = { label-show-name }
label-title-podium = Твой пульт · Blanks
label-title-missing = Не найдено · Blanks

label-sorry = Извини!
label-go-home = На главную
label-try-again = Попробовать ещё раз
label-missing-heading = Мимо!
label-missing = По этому адресу нет страницы.
label-unreachable = Нет связи с Blanks. Программа ещё работает?
label-failed = Не получилось.
label-let-others-join = Пускать другие устройства
label-address-to-share = Адрес для игроков
label-switch-is-off = Пока играть можно только на этом компьютере.
label-switch-is-on = Если брандмауэр спросит, разреши доступ для Blanks. Устройства должны быть в одной сети.
label-switch-resumed = Другие устройства играли до перезапуска Blanks, поэтому снова могут войти.
label-locked-out = У других устройств здесь есть места, но после перезапуска Blanks они не могут войти.
label-no-network = Этот компьютер не в сети. Подключи его к Wi-Fi или точке доступа.
label-link-only-here = Пока ссылка работает только на этом компьютере. Ведущий может пустить другие устройства на главной странице; после этого создай ссылку заново.
label-reconnecting = Восстанавливаем связь…
label-unsaved = Сохранение не работает, и Blanks держит всё в памяти, пока не сможет сохранить. Не закрывай программу; причина — в её терминале.
label-close = Закрыть
label-cancel = Отмена
label-copy = Копировать
label-copied = Скопировано
label-copy-by-hand = Выделено: теперь скопируй

## Labels: choosing a game

label-home-heading = Blanks: игры с угадыванием букв
label-teach-heading = Учителям
label-teach = Вставь список, и играйте на проекторе, планшетах или бумаге.
label-file-teach = Вставь список, а потом играй на проекторе, распечатай его или задай на дом.
label-this-computer = Этот компьютер
label-about-show = Проведи шоу с барабаном на телевизоре и телефонами вместо кнопок.
label-file-about-show = Проведи шоу на одном экране, с барабаном и компьютерными игроками.
label-have-a-code = Есть код комнаты?
label-play = Играть
label-mode-hangman = Виселица
label-mode-puzzle = Отгадай фразу
label-mode-daily = Слово дня
label-mode-daily_phrase = Фраза дня
label-mode-run = Марафон
label-mode-evil = Коварная виселица
label-mode-reverse = Виселица наоборот
label-mode-practice = Тренировка
label-mode-challenge = Загадка от друга
label-mode-projector = Проектор
label-about-hangman = Отгадай слово, пока не кончился запас промахов.
label-about-puzzle = Открой фразу за как можно меньшее число ходов.
label-today = Сегодня
label-about-daily = Одно слово в день, общее для всех.
label-about-par = Цель — это результат, который показал бы хороший игрок.
label-about-run = Слово за словом с одним запасом промахов. Сыграй лучше цели — и один промах вернётся.
label-go-on = Продолжить
label-in-english = На английском
label-your-days = Твои дни
label-earlier-month = Предыдущий месяц
label-later-month = Следующий месяц
label-word-solved = Слово отгадано
label-word-unsolved = Слово не отгадано
label-phrase-solved = Фраза отгадана
label-phrase-unsolved = Фраза не отгадана
label-pick-a-theme = Выбери тему
label-picture-packs = Подсказки-картинки на разных языках
label-challenge = Загадать другу
label-challenge-secret = Твоё тайное слово или фраза
label-challenge-make = Создать ссылку
label-challenge-send = Отправь эту ссылку. Она не выдаст ответ.
label-challenge-copy = Копировать ссылку
label-optional-clue = Подсказка, если хочешь
label-language = Язык
label-language-not-set = Не выбран
label-change-game = Сменить игру
label-game = Игра
label-words-from = Откуда слова
label-group-saved = Твои списки
label-group-words = Слова и фразы
label-group-themes = Темы
label-group-pictures = Картинки
label-misses-allowed = Запас промахов
label-show-clues = Показывать подсказки
label-clues-always = Всегда
label-clues-ask = Когда попрошу
label-clues-never = Никогда
label-difficulty = Сложность
label-difficulty-any = Любая
label-difficulty-easy = Лёгкая
label-difficulty-medium = Средняя
label-difficulty-hard = Высокая
label-figure = Рисунок
label-figure-balloons = Шарики
label-figure-snowman = Снеговик
label-figure-flower = Цветок
label-figure-gallows = Пугало

## Labels: playing

label-letters = Буквы
label-key-hit = { $letter }, открыта
label-key-picked = { $letter }, выбрана
label-key-miss = { $letter }, такой нет
label-pick-a-letter = Выбери букву.
label-type-a-letter = Введи букву
label-not = Нет:
label-wrong-answers = Неверные ответы
label-waiting = Ждёт очереди: { $moves }
label-not-played = Игра ушла вперёд, поэтому не сыграно: { $moves }
label-your-secret = твоя загадка
label-your-move = твой ход
label-category = Тема: { $category }.
label-clue-is = Подсказка: { $clue }.
label-tally = { $tally }.
label-letter-or-answer = Буква или весь ответ
label-know-the-answer = Знаешь ответ?
label-guess = Угадать
label-clue = Подсказка
label-hint = Совет
label-give-up = Сдаться
label-give-up-question = Сдаться и узнать ответ?
label-give-up-yes = Да, сдаюсь
label-play-again = Ещё раз
label-new-run = Новый марафон
label-end-run = Закончить марафон
label-end-run-question = Закончить марафон и узнать ответ? Если просто уйти со страницы, он сохранится.
label-end-run-yes = Да, закончить
label-more-games = Другие игры
label-share = Поделиться итогом
label-review = Разбор
label-review-heading = Твои ходы и ходы помощника
label-shape-note = Для фразы укажи длину каждого слова, например 3 4.
label-start = Начать
label-tap-places = Нажми на каждое место.
label-place = Место { $place }
label-there = Вот здесь
label-not-there = Такой нет
label-take-back = Отменить
label-what-was-it = Что это было?
label-tell-me = Скажи
label-teams = Команды
label-show-the-answer = Показать ответ
label-show-the-answer-question = Закончить это слово и показать всем ответ?
label-show-the-answer-yes = Да, показать
label-undo = Отменить
label-redo = Вернуть
label-next-word = Следующее слово
label-type-a-secret = Загадать своё
label-retype = Ввести загадку заново
label-retype-note = Это слово начнётся заново, а счёт станет таким, каким был до него.
label-in-order = Играть список по порядку
label-full-screen = Во весь экран

## Labels: spelling, and words that are spoken

label-spell-it = Напиши слово целиком.
label-your-spelling = Твой вариант
label-check = Проверить
label-delete-letter = Стереть букву
label-key-shift = Shift, для заглавной буквы
label-key-space = Пробел
label-key-apostrophe = Апостроф
label-key-hyphen = Дефис
label-look-carefully = Смотри внимательно. Скоро слово закроется.
label-cover-it = Закрыть слово
label-look-again = Посмотреть ещё раз
label-hear = Слушать
label-slower = Медленнее
label-read-clue = Озвучить подсказку
label-no-voice = На этом устройстве нет голоса для этого языка ({ $language }), поэтому оно не может говорить. Играть всё равно можно.

## Labels: learning words, a test of them, and stars

label-step-learn = Изучение
label-step-practise = Тренировка
label-step-test = Диктант
label-steps = Шаги
label-step-done = { $step }: готово
label-next-step = Дальше: { $step }
label-done-so-far = Готово { $done } из { $size }
label-stop-here = Здесь можно остановиться и продолжить в другой день.
label-more-words = Остались ещё слова.
label-look-then-cover = Посмотри на слово и скажи его. Потом закрой.
label-hear-sentence = Предложение
label-covered = Слово закрыто.
label-you-wrote = Твой вариант
label-word-is = Правильно
label-letters-lacking = Не хватает: { $letters }.
label-letters-extra = Лишнее: { $letters }.
label-word-number = Слово { $number }
label-test-type = Напиши слово. У тебя одна попытка.
label-test-listen = Послушай, потом напиши. У тебя одна попытка.
label-test-teacher = Слушай учителя. У тебя одна попытка.
label-ask-teacher = Это устройство не может говорить. Попроси учителя назвать слово номер { $number }.
label-skip-word = Пропустить
label-skip-word-question = Пропустить это слово? Вернуться к нему будет нельзя.
label-skip-word-yes = Да, пропустить
label-wait-for-teacher = Всё готово! Подожди учителя.
label-test-over = Диктант окончен
label-your-words = Твои слова
label-spelt-right = Верно
label-skipped = Пропущено
label-your-stars = Твои звёзды
label-stars = Звёзды: { $stars }
label-stars-before = Раньше
label-stars-now = В этот раз
label-hand-in = Сдать работу
label-your-code = Твой код
label-code-note = Перепиши этот код в тетрадь для учителя.
label-message-note = Или отправь учителю всё это сообщение.
label-share-message = Поделиться
label-title-cards = Изучение · Blanks
label-show-it = Открыть слово
label-word-before = Назад
label-cards-keys = Пультом или клавишами со стрелками можно закрыть слово, открыть его и перейти дальше.

## Labels: setting up the projector

label-about-projector = Одна большая игра для всех. Ответ не виден до конца игры.
label-first-secret = Или начни со своей загадки: ввод будет скрыт
label-play-together = Играть вместе
label-team-number = Команда { $number }
label-team-names = Лисы, Киты, Лягушки, Львы, Совы, Фламинго
label-unseen-secret = Загадка, которую никто не увидит
label-play-it = Играть

## Labels: rooms and classes

label-join-a-room = Войти в комнату
label-join-in = Присоединяйся
label-join = Войти
label-room-code = Код комнаты
label-your-nickname = Твой ник
label-carry-on = Продолжить как { $nickname }
label-tap-your-name = Нажми на своё имя
label-not-listed = Моего имени нет
label-name-in-use = { $nickname } уже здесь. Это ты?
label-that-is-me = Да, это я
label-go-back = Назад
label-claim-waiting = Попроси учителя или ведущего впустить тебя. Твой номер — { $number }.
label-claim-refused = Тебя не впустили. Проверь своё имя.
label-claim-asks = { $nickname } просит продолжить на устройстве с номером { $number }.
label-let-in = Впустить
label-refuse = Отказать
label-someone-else = Кто-то другой
label-room-language = Язык для всех
label-own-language = Как на устройстве
label-how-to-join = Как войти
label-qr-code = QR-код для входа
label-scan-this = Отсканируй или открой { $address } и введи
label-another-try = Ещё попытка
label-solved = Отгадано { $solved } из { $size }
label-well-done = Молодец!
label-class-ended = Этот урок окончен
label-class-results = Результаты с ответами
label-end-class = Закончить урок
label-end-class-question = Закончить урок для всех и показать результаты?
label-end-test-question = Закончить диктант для всех и показать каждому его результат?
label-test-words = Слова и результаты (не для проектора)
label-end-class-yes = Да, закончить
label-finished = Готово
label-so-far = { $solved } из { $size }
label-remove-pupil = Удалить: { $nickname }
label-remove-pupil-question = { $nickname }: удалить вместе с результатами?
label-remove-pupil-yes = Да, удалить
label-close-door = Закрыть дверь
label-open-door = Открыть дверь
label-door-shut = Дверь закрыта, поэтому никто новый не войдёт.
label-same-device = На том же устройстве, что и { $names }
label-class-needs-program = С этой страницы устройства учеников подключить нельзя. Для этого установи программу Blanks, как описано в README, и запусти «blanks serve --lan».

## Labels: homework, and the one-file page

label-title-homework = Домашнее задание · Blanks
label-who-is-playing = Кто играет?
label-your-name = Твоё имя
label-name-needed = Введи своё имя.
label-not-name = Ты не { $name }?
label-unnamed-work = Кто-то уже начал это домашнее задание на этом устройстве. { $name }, это твоя работа?
label-not-me = Нет, не моя
label-earlier-work = На этом устройстве есть твоя прежняя работа над этим заданием, а на сайте школы её нет. Продолжить эту работу?
label-preview = Это предпросмотр. Ничего не сохраняется.
label-not-counted = Сайт школы открыл это задание только для просмотра, поэтому то, что ты сейчас делаешь, не засчитывается.
label-attempt = Попытка { $number }
label-how-it-went = Твои успехи
label-see-summary = Посмотреть итоги
label-copy-summary = Копировать итоги
label-print = Печать
label-start-again = Начать заново
label-start-again-question = Начать заново с первого слова? Эта попытка останется в твоих итогах.
label-start-again-yes = Да, заново
label-progress-unkept = Этот браузер не сохраняет твой прогресс, так что закончи, прежде чем закрыть страницу.
label-progress-offline = Нет интернета, поэтому на сайте школы может не быть твоей последней работы. Когда интернет появится, снова открой это задание на этом устройстве.
label-progress-unsent = Сайт школы не принял твой прогресс. Не закрывай эту страницу, а в конце скопируй итоги.
label-file-unsaved = Этот браузер не сохраняет твои списки и игры: его хранилище заполнено или отключено. Они пропадут, если закрыть или обновить вкладку, поэтому скачай нужные списки.
label-some-unreadable = Часть данных в этом браузере повреждена или создана в более новой версии Blanks. Они пропущены, но не удалены.
label-one-screen = Все играют на этом экране. Чтобы телефоны стали кнопками, установи программу Blanks, как описано в README, и запусти «blanks serve --lan».
label-file-no-phone-note = Играйте по очереди на клавиатуре или нажимайте на экран.
label-file-seat-no-phone = На этом экране
label-file-link-only-here = Пока ссылка работает только на этом компьютере. Чтобы играть на другом устройстве, размести эту страницу на сайте и создай ссылку там.
label-file-unreachable = Часть Blanks не загрузилась. Проверь подключение и попробуй ещё раз.
label-engine-stopped = Увы, у Blanks не получилось. Всё сохранённое на месте, попробуй ещё раз.
label-download-page = Скачать Blanks одним файлом
label-licences = Лицензии
label-works-offline = Теперь Blanks работает на этом устройстве без интернета.
label-leave-question = Уйти со страницы? Изменения не сохранены.

## Labels: the game show

label-show-name = Шоу Blanks
label-start-the-show = Начать шоу
label-no-phone-note = Кто без телефона, играет на этом экране.
label-players = Игроки
label-in-the-audience = Среди зрителей
label-take-a-seat = Займи место
label-wrong-seat = Не то место? Пересядь
label-play-as = Играть как { $name }
label-join-team = В команду { $name }
label-how-to-sit = Выбери место, чтобы играть. Если у тебя было место на другом устройстве, войди снова под тем же именем.
label-spin = Крутить
label-pass = Пас
label-pass-question = Пасуешь? В суперигре второго шанса не будет.
label-pass-yes = Да, пас
label-wait-for-the-wheel = Барабан ещё крутится, поэтому не сыграно: { $moves }
label-not-your-move = Сейчас здесь нельзя назвать букву, поэтому не сыграно: { $moves }
label-not-sent = Связь прервалась, поэтому, возможно, не сыграно: { $moves }
label-answer-cut-off = { $name }: ход закончился раньше, чем был готов ответ, и он не засчитан.
label-solve = Ответить
label-your-answer = Твой ответ
label-vowel-price = Гласные: { $price }
label-buzz = Знаю!
label-buzz-for = Знаю: { $name }
label-banked = в банке
label-amount-banked = { $amount } в банке
label-amount-tonight = { $amount } всего
label-seat-winner = Победа
label-seat-to-play = Ходит
label-seat-locked-out = Вне игры
label-seat-computer = Компьютер
label-seat-phone = Телефон: { $nickname }
label-seat-no-phone = Пока без телефона
label-the-winner = Победитель
label-the-winner-is = Побеждает
label-wheel = Барабан.
label-wheel-shows = На барабане: { $wedge }.
label-wheel-spinning = Барабан крутится.
label-round-and-round = Крутится-вертится…
label-wedge-bankrupt = Банкрот
label-wedge-lose_a_turn = Переход хода
label-tile-turned = { $letter }: слово { $word }, буква { $place }.
label-seconds-left = Осталось секунд: { $seconds }
label-ten-seconds-left = Осталось 10 секунд.

## Labels: the host's buttons on the stage

label-mute = Без звука
label-open-desk = Пульт ведущего, с ответами
label-another-show = Новое шоу
label-hurry = Пропустить ходы компьютера
label-rematch = Реванш
label-used-letters = Названы: { $letters }
label-home = Главная
label-pause = Пауза
label-resume = Дальше
label-skip = Не ждать
label-turn-a-tile = Открыть клетку
label-final-spin = Последнее вращение
label-final-spin-question = Крутить в последний раз? Этот раунд станет последним.
label-final-spin-yes = Да, крутить
label-final-spin-no-round = Сейчас нет раунда, который можно закончить.
label-final-spin-too-late = Раунд закончился раньше, поэтому последнего вращения не было.
label-final-spin-waits = Последнее вращение будет после этого хода.
