### Ukrainian. Model-written from en.ftl, and not yet reviewed by a speaker.
### docs/translating.md says how to correct it.

language-name = Українська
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

need-shape = Загадай слово. Скільки в ньому літер?
in-english = Ця гра — англійською.
nothing-to-draw = Немає списку, з якого можна взяти ще слово.
nothing-to-practise = Повторювати поки нічого. Слова потрапляють сюди, якщо їх не вдалося відгадати або знадобилася порада.
secret-no-letters = Тут нічого відгадувати. Потрібна хоча б одна літера.
secret-too-long = Задовго. Максимум символів: { $most }.

## Playing

news-guess = { $count ->
    [0] На жаль, літери { $letter } немає.
    [1] Так, { $letter } трапляється один раз.
    [2] Так, { $letter } трапляється двічі.
    [one] Так, { $letter } трапляється { $count } раз.
    [few] Так, { $letter } трапляється { $count } рази.
   *[many] Так, { $letter } трапляється { $count } разів.
}
news-wrong-answer = На жаль, це не { $answer }.
news-misspelt = Не зовсім. Правильні літери залишаються на місці.
news-mispunctuated = Літери правильні. Перевір апострофи, дефіси та пробіли.
news-no-capital = Літери правильні, але потрібна велика літера.
news-right-answer = Так, правильно.
taken-back = Скасовано: { $what }
taken-back-answer = Відповідь скасовано.
matches = { $count ->
    [one] Підходить { NUMBER($count, useGrouping: "false") } слово
    [few] Підходять { NUMBER($count, useGrouping: "false") } слова
   *[many] Підходить { NUMBER($count, useGrouping: "false") } слів
}
misses-left = { $count ->
    [one] У запасі { $count } промах
    [few] У запасі { $count } промахи
   *[many] У запасі { $count } промахів
}
tries-left = { $count ->
    [one] Ще { $count } спроба
    [few] Ще { $count } спроби
   *[many] Ще { $count } спроб
}
guesses = { $count ->
    [one] { $count } хід
    [few] { $count } ходи
   *[many] { $count } ходів
}
team-standing = { $up ->
    [yes] { $name }, ваш хід: { points }.
   *[no] { $name }: { points }.
}
points = { $score ->
    [one] { $score } бал
    [few] { $score } бали
   *[many] { $score } балів
}
pupil-first-time = Правильно з першого разу: { $known } із { $size }.
pupil-kept-going = А завдяки твоїй наполегливості — ще { $more }.
pupil-learnt = Вивчено слів: { $solved } із { $size }.
pupil-tested = Написано правильно: { $known } із { $size }.
test-waiting = Твої відповіді прийнято. Ти побачиш результат, коли диктант закінчиться.

refusal-blank = Тут порожньо. Введи літеру.
refusal-not-a-letter = Це не літера. Введи літеру.
refusal-whole-word = Введи ціле слово.
refusal-other-script = Літера { $letter } з іншої абетки, тож це не промах. Перевір мову клавіатури.
refusal-repeated-hit = Літеру { $letter } уже відкрито. Спробуй іншу.
refusal-repeated-miss = Літера { $letter } уже була, і її тут немає.
refusal-repeated-answer = Відповідь { $answer } уже була, і вона не підійшла.
refusal-wrong-length = { $count ->
    [one] У відповіді { $count } літера, а в тебе — { $typed }.
    [few] У відповіді { $count } літери, а в тебе — { $typed }.
   *[many] У відповіді { $count } літер, а в тебе — { $typed }.
}
refusal-wrong-number = На табло інше число. Спробуй ще раз.
refusal-not-the-phrase = Це не та фраза. Відгадуй далі.
refusal-inside-a-syllable = Склад відкривається за першою літерою. Спробуй приголосну.
refusal-no-clue = Тут підказки немає.
refusal-no-hint = На жаль, порадити нічого.
refusal-no-help-in-a-run = У марафоні немає ні порад, ні підказок.
refusal-nothing-to-take-back = Немає чого скасовувати.
refusal-over = Цю гру закінчено.
refusal-not-now = Зараз у грі так зробити не можна.

## The end of a game

ending-won = Перемога! { ending-given-up }
ending-right = Правильно! { ending-given-up }
ending-not-yet = Гарна спроба! { ending-given-up }
ending-capital = Пишеться з великої літери: { $word }
ending-lost = Не вдалося. { ending-given-up }
ending-given-up = { $phrase ->
    [yes] Загадана фраза: { $answer }{ full-stop }
   *[no] Загадане слово: { $answer }{ full-stop }
}
ending-uncovered = Ура! Відгадано за { guesses }.
ending-uncovered-slowly = Відгадано за { guesses }.
ending-uncovered-forms = { ending-uncovered } { ending-given-up }
ending-computer-won = { $phrase ->
    [yes] Перемога за мною! Твоя фраза: { $answer }{ full-stop }
   *[no] Перемога за мною! Твоє слово: { $answer }{ full-stop }
}
ending-computer-lost = { $phrase ->
    [yes] Перемога за тобою! Твоя фраза мені не до снаги.
   *[no] Перемога за тобою! Твоє слово мені не до снаги.
}
ending-disproved = Це не перемога: одна з відповідей була хибною.
ending-meaning = { $answer }: { $meaning }{ full-stop }

## Par, which as in golf is what a good player would score; lower is better

par-misses = { $count ->
    [0] Без промахів.
    [one] { $count } промах.
    [few] { $count } промахи.
   *[many] { $count } промахів.
}
par = { $standing ->
    [under] Ціль була { $par }, а в тебе ще краще!
    [level] Ціль була { $par }, і в тебе стільки ж.
    [helped] Ціль була { $par }, але в тебе була допомога.
    [both-lost] Тут програв би й вправний гравець.
   *[over] Ціль була { $par }.
}

## A run: word after word, on one stock of misses

run-leg = { $best ->
    [0] Слово { $number } · Ціль { $par }
   *[other] Слово { $number } · Ціль { $par } · Рекорд { $best }
}
run-won-back = Один промах повертається в запас: тепер їх { $count }.
run-over = { $count ->
    [0] Марафон завершено.
    [one] Марафон завершено: відгадано { $count } слово.
    [few] Марафон завершено: відгадано { $count } слова.
   *[many] Марафон завершено: відгадано { $count } слів.
}
run-new-best = Це твій новий рекорд!
run-best = { $count ->
    [one] Твій рекорд — { $count } слово.
    [few] Твій рекорд — { $count } слова.
   *[many] Твій рекорд — { $count } слів.
}
run-left = Продовжуй зі слова № { $number }.

## The day's result, which is shared

day-heading = Blanks { $day }
day-line = { $phrase ->
    [yes] Фраза: { $result } { $trail }
   *[no] Слово: { $result } { $trail }
}
day-result = { $result }, ціль — { $par }
day-misses = { $count ->
    [0] без промахів
    [one] { $count } промах
    [few] { $count } промахи
   *[many] { $count } промахів
}
day-unsolved = не відгадано
day-streak = { $count ->
    [one] Серія: { $count } день
    [few] Серія: { $count } дні
   *[many] Серія: { $count } днів
}

## The titles of the built-in packs

pack-title = { $kind ->
    [phrases] Фрази · { $language }
    [pictures] Малюнки · { $language }
    [dictionary] Словник · { $language }
   *[words] Повсякденні слова · { $language }
}
pack-theme = { $name ->
    [birds] Птахи
    [body] Тіло
    [clothes] Одяг
    [food] Їжа
    [garden] Сад
    [home] Удома
    [jobs] Професії
    [music] Музика
    [ocean] Океан
    [school] Школа
    [space] Космос
    [sports] Спорт
    [travel] Подорожі
   *[animals] Тварини
}

## The review of a finished game

review-swing = Вирішальний хід — { $guess }: твій шанс на перемогу змінився з { $before } до { $after }.
review-long-shot = Вирішальний хід — { $guess }: шанс на влучання був { $chance }.
review-narrowing = Вирішальний хід — { $guess }: кількість слів, що підходять, зменшилася з { $before } до { $after }.
review-filling = Вирішальний хід — { $guess }. Відкрито клітинок: { $count }.
review-instead = Помічник спробував би літеру { $letter }.
review-unlucky = Помічник вибрав би ту саму літеру.
review-heading = { $column ->
    [guess] Хід
    [result] Результат
    [solver] Помічник
    [before] До
    [yours] Твоя
    [theirs] Найкраща
   *[after] Після
}
review-note = { $kind ->
    [words] «До» і «Після» — зі скількох слів гра ще могла вибирати.
    [hitting] «Твоя» і «Найкраща» — шанси на влучання для твоєї літери й літери помічника.
   *[winning] «До» і «Після» — шанси на перемогу, якщо грати як помічник.
}
review-outcome = { $hit ->
    [yes] влучно
   *[no] промах
}

## Hints

hint = Спробуй літеру { $letter }. { $reason }
hint-bare = Спробуй літеру { $letter }.
reason-only = Підходить лише одна відповідь, і в ній є { $letter }.
reason-in-all = { $letter } є в кожній можливій відповіді, тож промаху не буде.
reason-in-most = { $letter } трапляється в можливих відповідях частіше за всі інші літери: у { $holders } із { $matches }.
reason-in-as-many = { $letter } є в можливих відповідях: у { $holders } із { $matches }. Жодна літера не трапляється частіше.
reason-in-fewer = { $letter } є в можливих відповідях: у { $holders } із { $matches }. { $commoner } трапляється частіше, але { $letter } зрештою вигідніша.
reason-nothing-likely = Усі літери, що лишилися, мають мало шансів, тож спробуй { $letter }.
reason-estimated = { $grounds ->
    [blend] Судячи з можливих відповідей і написання слів, { likelihood }
    [list] Судячи з написання слів у списку, { likelihood }
    [phrases] Судячи зі слів, які підходять до пропусків, { likelihood }
   *[spelling] Судячи з написання слів, { likelihood }
}
likelihood = шанс знайти літеру { $letter } — близько { $percent }%.
outlook-sure = Якщо далі робити найкращі ходи, ти точно переможеш.
outlook-wins = Якщо далі грати добре, шанс на перемогу — { $percent }%.
outlook-dodged = Слово ще може від тебе вислизнути.
outlook-no-misses = Якщо грати добре, можна більше не схибити.
outlook-few-misses = Якщо грати добре, нові промахи малоймовірні.
outlook-misses = Якщо грати добре, буде в середньому ще { $whole },{ $tenths } промаху.

## The reverse game, in which the computer guesses

reverse-guess = Називаю літеру { $letter }. Де вона?
reverse-doubt = Жодне відоме мені слово не підходить до твоїх відповідей. Якщо вони правильні, вгадуватиму за сполученнями літер.
reverse-fits = { $word } підходить до всіх твоїх відповідей. Чудова гра!
reverse-misplaced = { $word } не збігається з твоєю відповіддю про літеру { $letter }.
reply-shape = Укажи кількість літер, не більше ніж { $most }: 5 для слова або 3 4 для фрази.
reply-taken = За твоїми словами, там стоїть { $shown }, отже, { $guess } там бути не може. Помилкову відповідь можна скасувати.
reply-no-letter-there = Це місце не для літери.
reply-no-such-place = { $count ->
    [one] Місця { $place } немає: у твоєму слові { $count } літера.
    [few] Місця { $place } немає: у твоєму слові { $count } літери.
   *[many] Місця { $place } немає: у твоєму слові { $count } літер.
}
reply-unclear = Укажи місця літери { $letter }, наприклад 1 3, або 0, якщо її немає.
reply-moved = Про літеру { $letter } у тебе була інша відповідь. Помилкову відповідь можна скасувати.
reply-not-guessed = Літери { $letter } ще не було, тож пропусти її.
reply-misfit = { $word } не підходить до того, що на табло.

## For a screen reader

spoken-empty = Порожнє табло.
spoken-blank = пропуск
spoken-place = { $first ->
    [yes] { $word }
   *[no] Наступне слово, { $word }
}
spoken-bare-word = { $count ->
    [one] { $count } літера, нічого не відкрито.
    [few] { $count } літери, нічого не відкрито.
   *[many] { $count } літер, нічого не відкрито.
}
spoken-word = { $count ->
    [one] { $count } літера: { $cells }.
    [few] { $count } літери: { $cells }.
   *[many] { $count } літер: { $cells }.
}

figure-happy = { $figure ->
    [snowman] Сонце сховалося, а в сніговика з’явився маленький друг.
    [balloons] Кульки несуть ведмедика над веселкою.
    [flower] Квітка цвіте під веселкою, а поруч два паростки.
   *[gallows] Опудало на волі й стрибає з радощів.
}
figure-whole = { $figure ->
    [snowman] Сніговик цілий, на руці в нього сидить вільшанка.
   *[gallows] Опудало зібране повністю.
}
figure-bare = { $figure ->
    [snowman] Сніговик розтанув.
    [balloons] Ведмедик помахав услід останній кульці.
    [flower] Квітка зронила останню пелюстку.
   *[gallows] Шибениця порожня.
}
figure-left = { $figure ->
    [flower] { $count ->
        [one] У квітки лишилася { $count } пелюстка.
        [few] У квітки лишилося { $count } пелюстки.
       *[many] У квітки лишилося { $count } пелюсток.
    }
   *[balloons] { $count ->
        [one] У ведмедика лишилася { $count } кулька.
        [few] У ведмедика лишилося { $count } кульки.
       *[many] У ведмедика лишилося { $count } кульок.
    }
}
figure-gained = { $count ->
    [0] Опудало не отримало { figure-parts }.
   *[other] Опудало отримало { figure-parts }.
}
figure-lost = { $count ->
    [0] Опудало не втратило { figure-parts }.
   *[other] Опудало втратило { figure-parts }.
}
figure-melted = { $count ->
    [0] Сніговик не втратив { figure-parts }.
   *[other] Сніговик втратив { figure-parts }.
}
figure-parts = { $count ->
    [0] більше нічого
    [1] { $first }
    [2] { $first } та { $last }
   *[other] { $first }, { $last } і все, що між ними
}
figure-part = { $part ->
    [base] нижню кулю
    [body] тулуб
    [buttons] ґудзики
    [eyes] очі
    [hat] капелюх
    [head] голову
    [left-arm] ліву руку
    [left-boot] лівий чобіт
    [left-hand] ліву долоню
    [left-leg] ліву ногу
    [middle] середню кулю
    [nose] ніс
    [right-arm] праву руку
    [right-boot] правий чобіт
    [right-hand] праву долоню
    [right-leg] праву ногу
    [robin] вільшанку
    [scarf] шарф
    [smile] усмішку
   *[other] { $part }
}

## The solver: `blanks solve`, and its page

board-too-long = На табло забагато символів. Максимум — { $most }.
board-control = На табло є керівний символ. Пиши літери, а для пропусків — знак _.
board-not-a-letter = { $sign } — не літера, тому не може бути промахом.
board-no-letters = На табло немає ні літер, ні пропусків. Напиши, наприклад, так: яб_у_о.
board-contradiction = Літера { $letter } є і на табло, і серед хибних. Залиш її лише в одному місці.

solver-fitting = { $answers ->
    [none] { solver-matches }.
    [composed] { solver-matches }. Найімовірніші відповіді:
    [some] { solver-matches }. Найімовірніші ({ $shown }):
   *[all] { solver-matches }:
}
solver-matches = { $matches ->
    [0] У списку ніщо не підходить
    [one] { $composed ->
        [yes] Підходить { $matches } запис зі списку
       *[no] Підходить { $matches } слово
    }
    [few] { $composed ->
        [yes] Підходять { $matches } записи зі списку
       *[no] Підходять { $matches } слова
    }
   *[many] { $composed ->
        [yes] Підходить { $matches } записів зі списку
       *[no] Підходить { $matches } слів
    }
}
solver-composed = Складено з окремих слів:
solver-oversight = Можливо, це { $answer }? Це набагато ймовірніше, але тоді літера { $letter } є і в порожній клітинці. Вгадана літера відкривається скрізь, тож варто перевірити поле.
solver-full = Табло заповнене, відгадувати нічого.
solver-all-tried = Усі літери вже були.
solver-foreign = У цьому списку немає жодної літери з табло. Вибери інший у полі «{ label-words-from }».
solver-slight = <1%
solver-off = На час уроку або шоу помічника вимкнено, якщо тільки ведучий його не дозволить.

label-title-solver = Помічник · Blanks
label-solver = Помічник
label-solver-link = Не виходить? Запитай помічника
label-solver-board = Табло, з _ на місці пропусків
label-solver-wrong = Хибні літери
label-solver-tiles = Клітинки
label-solver-tile = Слово { $word }, місце { $place }: { $text }
label-solver-tile-blank = пропуск
label-solver-add-blank = + Пропуск
label-solver-add-word = + Слово
label-solver-remove = Забрати
label-solver-blank-out = Очистити
label-solver-clear = Заново
label-solver-begin = Введи те, що на табло, або склади кнопкою «{ label-solver-add-blank }».
label-solver-tap-tile = Натисни клітинку, щоб заповнити її, або літеру, якої немає.
label-solver-tap-letter = Тепер натисни літеру або інші клітинки.
label-solver-try = Спробуй { $letter }
label-solver-best = Найкраща літера
label-solver-answers = Відповіді
label-solver-words = Слово за словом
label-solver-words-note = Натисни слово, щоб закріпити його, і ще раз, щоб відкріпити.
label-solver-word = Слово { $word }
label-solver-letters = Шанси кожної літери
label-solver-switch = Дозволити помічника під час уроків і шоу
label-solver-barred = Під час уроку або шоу помічником можеш користуватися лише ти.
label-solver-allowed = Учні та гравці теж можуть ним користуватися до наступного запуску Blanks.

## The game show: what the host says

part-toss-up = Бліц на { $amount }
part-round = Раунд { $number } із { $rounds }
part-final = Раунд { $number }: останнє обертання
part-tie-break = Вирішальний раунд
part-bonus = Супергра

said-welcome = Вітаємо на «{ label-show-name }»!
said-began = { $part }.
said-category = { $part }. Тема: { $category }{ full-stop }
said-spun = { $name } крутить: на колесі { $amount }.
said-lose-a-turn = { $name } крутить: «Перехід ходу».
said-bankrupt = { $lost ->
    [0] { $name } крутить: «Банкрут», але втрачати нічого.
   *[other] { $name } крутить: «Банкрут»! І втрачає { $lost }!
}
said-final-spin = Останній оберт! Приголосні дають по { $value }, голосні безкоштовні, і це останній раунд.
said-bought = { $name } купує літеру { $letter } за { $price }.
said-called = { $name } називає літеру { $letter }.
said-found = { $paid ->
    [0] { $count ->
        [one] Літера { $letter } трапляється { $count } раз.
        [few] Літера { $letter } трапляється { $count } рази.
       *[many] Літера { $letter } трапляється { $count } разів.
    }
   *[other] { $count ->
        [one] Літера { $letter } трапляється { $count } раз і дає { $paid }.
        [few] Літера { $letter } трапляється { $count } рази і дає { $paid }.
       *[many] Літера { $letter } трапляється { $count } разів і дає { $paid }.
    }
}
said-absent = Літери { $letter } немає.
said-repeated = Літеру { $letter } уже називали.
said-only-vowels = Лишилися тільки голосні.
said-no-vowels = Голосних більше немає.
said-free-vowels = Усі вже спробували, тож голосні безкоштовні.
said-buzzed = { $name } тисне на кнопку!
said-wrong = { $name } відповідає: «{ $answer }». Неправильно.
said-wrong-aloud = { $name } відповідає, але неправильно.
said-locked-out = { $name } пропускає цю загадку.
said-passed = { $name } пасує.
said-time-up = { $name }: час вийшов.
said-solved = { $name } відгадує «{ $answer }» і отримує { $paid }!
said-unsolved = Ніхто не відгадав. Відповідь: «{ $answer }».
said-prize-lost = Відповідь: «{ $answer }». Приз у конверті: { $prize }.
said-given = { $name } тягне конверт і отримує { $letters }.
said-picked = { $name } вибирає { $letters }.
said-turned = { $count ->
    [0] Жодної з них немає.
    [one] Відкриваємо { $count } клітинку.
    [few] Відкриваємо { $count } клітинки.
   *[many] Відкриваємо { $count } клітинок.
}
said-lot = { $name } виграє { $paid } за жеребом: загадок для вирішального раунду не лишилося.
said-corrected = Після виправлення ведучого { $name } має { $total }.
said-undone = Ведучий скасовує останній хід.
said-replaced = Ведучий замінює загадку.
said-meanwhile = { $name }: названо літери { $letters }, на рахунку { $amount }.
said-won = { $name } перемагає в шоу з результатом { $total }!
said-rematch = Реванш, із новими фразами!
said-evening = Підсумки вечора.
said-standing = { $name }: { $total }.

## The game show: what it is waiting for

prompt-waiting = Чекаємо, коли ведучий почне.
prompt-locked-out = Чекаємо на телефони або на звільнення їхніх місць.
prompt-coming-up = Далі: { $part }.
prompt-buzz = Знаєш відповідь? Тисни!
prompt-over = На цьому наше шоу завершено.
prompt-ended = Це шоу закінчилося.
ask-envelope = { $name } грає за таємний приз.
ask-thought = { $name } думає.
ask-choice = { $spin ->
    [yes] { $name }: крути або відповідай.
   *[no] { $name }: відповідай або пасуй.
}
ask-choice-with-vowel = { $spin ->
    [yes] { $price ->
        [0] { $name }: крути, бери безкоштовну голосну або відповідай.
       *[other] { $name }: крути, купуй голосну або відповідай.
    }
   *[no] { $price ->
        [0] { $name }: бери безкоштовну голосну або відповідай.
       *[other] { $name }: купуй голосну або відповідай.
    }
}
ask-consonant = { $name }: назви приголосну. На кону { $amount }.
ask-letter = { $name }: назви літеру. Приголосні дають по { $amount }.
ask-picks = { $name }: вибери { $picks }.
ask-guesses = { $name }: відгадуй! Пробуй скільки хочеш.
ask-answer = { $name }: яка твоя відповідь?
picks = { $vowels ->
    [0] { consonants }
   *[other] { $consonants ->
        [0] 1 голосну
       *[other] { consonants } та 1 голосну
    }
}
consonants = { $consonants ->
    [one] { $consonants } приголосну
    [few] { $consonants } приголосні
   *[many] { $consonants } приголосних
}

## The game show: what cannot be done

show-not-now = Зараз так не можна.
show-not-your-turn = Зачекай: зараз ходить { $name }.
show-host-only = Це може лише ведучий.
show-locked-out = { $name } вибуває з цього бліцу.
show-paused = Шоу на паузі.
show-over = Шоу завершено.
show-no-such-seat = Такого гравця немає.
show-not-a-letter = Вибери одну літеру.
show-no-such-key = Літери { $letter } немає в абетці цього шоу. Перевір мову клавіатури.
show-spin-first = Спершу крути колесо, а тоді називай приголосну.
show-consonant-needed = Колесо зупинилося, назви приголосну.
show-letter-first = Спершу назви літеру.
show-only-vowels = Лишилися тільки голосні, тож крутити немає сенсу.
show-no-vowels = Голосних для купівлі не лишилося.
show-cannot-afford = Голосна коштує { $price } із виграшу за цей раунд.
show-already-picked = Літера { $letter } у тебе вже є. Вибери іншу.
show-wrong-picks = Вибери { $picks }.
show-empty-answer = Дай повну відповідь.
show-nothing-to-undo = Немає чого скасовувати.
show-take-a-seat = Спершу займи місце.
show-seat-taken = { $name } уже грає з іншого телефона.
show-keep-your-seat = Шоу вже почалося, залишайся на своєму місці.

## Rooms

room-closed = Цю кімнату закрито.
room-shut = Ведучий більше нікого не пускає. Попроси відчинити двері.
room-full = На жаль, у кімнаті немає місць.
room-no-nickname = Введи нік.
room-nickname-taken = Цей нік уже зайнятий. Вибери інший.
class-waiting = Чекаємо на учнів
class-count = { $pupils ->
    [one] { $pupils } учень, закінчили: { $finished }
    [few] { $pupils } учні, закінчили: { $finished }
   *[many] { $pupils } учнів, закінчили: { $finished }
}
class-ended = Урок завершено: { class-count }
too-many-teams = Команд може бути не більше ніж { $most }.

## Homework, and links that carry their own words

homework-solved = Відгадано: { $solved } із { $size }
homework-first-time = З першої спроби: { $first_time } із { $size }
homework-missed = Повторити: { $missed }
homework-typed = Введено замість { $word }: { $typed }
homework-typed-and-more = Введено замість { $word }: { $typed } (не показано ще: { $more })
link-cut-off = Посилання або файл обрізано чи змінено. Скопіюй усе повністю або попроси надіслати ще раз.
link-foreign = У цьому посиланні немає гри для Blanks. Попроси надіслати його ще раз.
link-later = Це створено в новішій версії Blanks. Відкрий у ній.
needs-the-program = Для гри на кількох пристроях потрібна програма Blanks, яка їх з’єднує: установи її, як описано в README, і запусти «blanks serve --lan». На цій сторінці кнопка «Send home» дає кожному учневі список для самостійної гри.

## Worksheets

sheet-untitled = Відгадай слова
sheet-name = Ім’я
sheet-date = Дата
sheet-version = Варіант { $letter }
sheet-bank = Слова для довідки
sheet-key = Відповіді
sheet-task = { $clues ->
    [yes] { $bank ->
        [yes] Заповни порожні клітинки, користуючись підказками та словами для довідки.
       *[no] Заповни порожні клітинки, користуючись підказками.
    }
   *[no] { $bank ->
        [yes] Заповни порожні клітинки, користуючись словами для довідки.
       *[no] Заповни порожні клітинки.
    }
}
sheet-note = { $whole ->
    [yes] { sheet-puzzles }. Створено в Blanks, код генерації { $seed }.
   *[no] { sheet-puzzles } зі списку (усього { $all }). Створено в Blanks, код генерації { $seed }.
}
sheet-puzzles = { $count ->
    [one] { $count } завдання
    [few] { $count } завдання
   *[many] { $count } завдань
}
sheet-spelling = Пишемо правильно
sheet-cover-task = Подивися на слово. Закрий його. Напиши. Потім перевір.
sheet-look = Подивися
sheet-write = Закрий і напиши
sheet-teachers-copy = Для вчителя
sheet-read-out = Назвіть номер і слово. Прочитайте речення, потім повторіть слово.
sheet-withheld = Якщо речення розкрило б інше слово з диктанту, в учнів замість нього лише порожній рядок.
sheet-first = Слова з 1 по { $count } із { $all }.

## A text that is too long

field-too-long = { $field ->
    [nickname] Максимум символів у ніку: { $most }.
    [teams] Максимум символів у назві команди: { $most }.
    [clue] Максимум символів у підказці: { $most }.
    [name] Максимум символів у назві списку: { $most }.
   *[answer] Максимум символів у відповіді: { $most }.
}

## Requests that come to nothing

error-moved-on = Гра вже пішла далі.
error-host-only = Це лише для ведучого. Якщо це ти, відкрий посилання, яке показала команда «blanks serve».
error-storage = На жаль, не вдалося. Причина — у терміналі ведучого.
error-no-list = Такого списку немає. Можливо, його видалили.
error-no-sitting = Цієї гри більше немає. Почни нову.
error-no-challenge = Такої загадки немає. Попроси нове посилання.
error-no-room = Такої кімнати немає. Можливо, її видалили.
error-no-code = Кімнати з таким кодом немає. Перевір його і спробуй ще раз.
error-no-seat = Тебе вже немає в цій кімнаті. Увійди знову.
error-damaged-game = Цю гру пошкоджено, продовжити не можна. Почни нову.
error-too-many = Забагато спроб. Трохи зачекай.
error-too-slow = Це тривало надто довго. Спробуй ще раз.
error-wrong-address = Відкрий адресу з екрана ведучого або ту, яку показала команда «blanks serve».
error-not-shared = Ведучий поки не пускає інші пристрої. Попроси дозволити підключення.
error-not-public = Ця адреса лише для входу до кімнати. Скористайся запрошенням ведучого.

## Every page

page-home-link = Blanks: головна
page-language = Мова цієї сторінки
page-translated = Цей переклад зробила мовна модель.
page-needs-scripts = Для Blanks потрібен JavaScript. Увімкни його.
page-too-old = Цей браузер застарий для Blanks, тож сторінка може не працювати. Онови його або скористайся Safari 15.4, Chrome 100, Firefox 115 чи новішими.
page-refused = Blanks не відповідає за цією адресою

## The pages' own labels. A page fills their gaps, so none may have a plural.

label-title-home = Blanks
label-title-play = Гра · Blanks
label-title-projector = Проєктор · Blanks
label-title-class = Урок · Blanks
label-title-join = Вхід · Blanks
label-title-pupil = Твої слова · Blanks
label-title-stage = { label-show-name }
label-title-podium = Твій пульт · Blanks
label-title-missing = Не знайдено · Blanks

label-sorry = Вибач!
label-go-home = На головну
label-try-again = Спробувати ще раз
label-missing-heading = Промах!
label-missing = За цією адресою немає сторінки.
label-unreachable = Немає зв’язку з Blanks. Програма ще працює?
label-failed = Не вдалося.
label-let-others-join = Пускати інші пристрої
label-address-to-share = Адреса для гравців
label-switch-is-off = Поки що грати можна лише на цьому комп’ютері.
label-switch-is-on = Якщо брандмауер запитає, дозволь доступ для Blanks. Пристрої мають бути в одній мережі.
label-switch-resumed = Інші пристрої грали до перезапуску Blanks, тому знову можуть увійти.
label-locked-out = Інші пристрої мають тут місця, але після перезапуску Blanks не можуть увійти.
label-no-network = Цей комп’ютер не в мережі. Підключи його до Wi-Fi або точки доступу.
label-link-only-here = Поки що посилання працює лише на цьому комп’ютері. Ведучий може пустити інші пристрої на головній сторінці; після цього створи посилання знову.
label-reconnecting = Відновлюємо зв’язок…
label-unsaved = Збереження не працює, і Blanks тримає все в пам’яті, доки не зможе зберегти. Не закривай програму; причина — у її терміналі.
label-close = Закрити
label-cancel = Скасувати
label-copy = Копіювати
label-copied = Скопійовано
label-copy-by-hand = Виділено: тепер скопіюй

## Labels: choosing a game

label-home-heading = Blanks: ігри з відгадуванням літер
label-teach-heading = Учителям
label-teach = Встав список, і грайте на проєкторі, планшетах чи папері.
label-file-teach = Встав список, а тоді грай на проєкторі, роздрукуй його або задай додому.
label-this-computer = Цей комп’ютер
label-about-show = Проведи шоу з колесом на телевізорі й телефонами замість кнопок.
label-file-about-show = Проведи шоу на одному екрані, з колесом і комп’ютерними гравцями.
label-have-a-code = Маєш код кімнати?
label-play = Грати
label-mode-hangman = Шибениця
label-mode-puzzle = Відгадай фразу
label-mode-daily = Слово дня
label-mode-daily_phrase = Фраза дня
label-mode-run = Марафон
label-mode-evil = Підступна шибениця
label-mode-reverse = Шибениця навпаки
label-mode-practice = Тренування
label-mode-challenge = Загадка від друга
label-mode-projector = Проєктор
label-about-hangman = Відгадай слово, доки не скінчився запас промахів.
label-about-puzzle = Відкрий фразу за якомога менше ходів.
label-today = Сьогодні
label-about-daily = Одне слово на день, однакове для всіх.
label-about-par = Ціль — це результат, який показав би вправний гравець.
label-about-run = Слово за словом з одним запасом промахів. Зіграй краще за ціль — і один промах повернеться.
label-go-on = Продовжити
label-in-english = Англійською
label-your-days = Твої дні
label-earlier-month = Попередній місяць
label-later-month = Наступний місяць
label-word-solved = Слово відгадано
label-word-unsolved = Слово не відгадано
label-phrase-solved = Фразу відгадано
label-phrase-unsolved = Фразу не відгадано
label-pick-a-theme = Вибери тему
label-picture-packs = Підказки-малюнки різними мовами
label-challenge = Загадати другові
label-challenge-secret = Твоє таємне слово або фраза
label-challenge-make = Створити посилання
label-challenge-send = Надішли це посилання. Воно не викаже відповіді.
label-challenge-copy = Копіювати посилання
label-optional-clue = Підказка, якщо хочеш
label-language = Мова
label-language-not-set = Не вибрано
label-change-game = Змінити гру
label-game = Гра
label-words-from = Звідки слова
label-group-saved = Твої списки
label-group-words = Слова і фрази
label-group-themes = Теми
label-group-pictures = Малюнки
label-misses-allowed = Запас промахів
label-show-clues = Показувати підказки
label-clues-always = Завжди
label-clues-ask = Коли попрошу
label-clues-never = Ніколи
label-difficulty = Складність
label-difficulty-any = Будь-яка
label-difficulty-easy = Легка
label-difficulty-medium = Середня
label-difficulty-hard = Висока
label-figure = Малюнок
label-figure-balloons = Кульки
label-figure-snowman = Сніговик
label-figure-flower = Квітка
label-figure-gallows = Опудало

## Labels: playing

label-letters = Літери
label-key-hit = { $letter }, відкрита
label-key-picked = { $letter }, вибрана
label-key-miss = { $letter }, такої немає
label-pick-a-letter = Вибери літеру.
label-type-a-letter = Введи літеру
label-not = Немає:
label-wrong-answers = Хибні відповіді
label-waiting = Чекає черги: { $moves }
label-not-played = Гра пішла далі, тому не зіграно: { $moves }
label-your-secret = твоя загадка
label-your-move = твій хід
label-category = Тема: { $category }.
label-clue-is = Підказка: { $clue }.
label-tally = { $tally }.
label-letter-or-answer = Літера або вся відповідь
label-know-the-answer = Знаєш відповідь?
label-guess = Вгадати
label-clue = Підказка
label-hint = Порада
label-give-up = Здатися
label-give-up-question = Здатися й побачити відповідь?
label-give-up-yes = Так, здаюся
label-play-again = Ще раз
label-new-run = Новий марафон
label-end-run = Завершити марафон
label-end-run-question = Завершити марафон і побачити відповідь? Якщо просто піти зі сторінки, він збережеться.
label-end-run-yes = Так, завершити
label-more-games = Інші ігри
label-share = Поділитися результатом
label-review = Розбір
label-review-heading = Твої ходи й ходи помічника
label-shape-note = Для фрази вкажи довжину кожного слова, наприклад 3 4.
label-start = Почати
label-tap-places = Натисни кожне місце.
label-place = Місце { $place }
label-there = Ось тут
label-not-there = Немає
label-take-back = Скасувати
label-what-was-it = Що це було?
label-tell-me = Скажи
label-teams = Команди
label-show-the-answer = Показати відповідь
label-show-the-answer-question = Закінчити це слово й показати всім відповідь?
label-show-the-answer-yes = Так, показати
label-undo = Скасувати
label-redo = Повернути
label-next-word = Наступне слово
label-type-a-secret = Загадати своє
label-retype = Ввести загадку заново
label-retype-note = Це слово почнеться заново, а рахунок стане таким, яким був до нього.
label-in-order = Грати список по порядку
label-full-screen = На весь екран

## Labels: spelling, and words that are spoken

label-spell-it = Напиши ціле слово.
label-your-spelling = Твій варіант
label-check = Перевірити
label-delete-letter = Стерти літеру
label-key-shift = Shift, для великої літери
label-key-space = Пробіл
label-key-apostrophe = Апостроф
label-key-hyphen = Дефіс
label-look-carefully = Дивись уважно. Скоро слово сховається.
label-cover-it = Сховати
label-look-again = Глянути ще раз
label-hear = Слухати
label-slower = Повільніше
label-read-clue = Озвучити підказку
label-no-voice = На цьому пристрої немає голосу для цієї мови ({ $language }), тому він не може говорити. Грати все одно можна.

## Labels: learning words, a test of them, and stars

label-step-learn = Вивчення
label-step-practise = Тренування
label-step-test = Диктант
label-steps = Кроки
label-step-done = { $step }: готово
label-next-step = Далі: { $step }
label-done-so-far = Готово { $done } із { $size }
label-stop-here = Тут можна зупинитися й продовжити іншого дня.
label-more-words = Залишилися ще слова.
label-look-then-cover = Подивися на слово й вимов його. Потім сховай.
label-hear-sentence = Речення
label-covered = Слово сховано.
label-you-wrote = Твій варіант
label-word-is = Правильно
label-letters-lacking = Бракує: { $letters }.
label-letters-extra = Зайве: { $letters }.
label-word-number = Слово { $number }
label-test-type = Напиши слово. У тебе одна спроба.
label-test-listen = Послухай, потім напиши. У тебе одна спроба.
label-test-teacher = Слухай учителя. У тебе одна спроба.
label-ask-teacher = Цей пристрій не може говорити. Попроси вчителя назвати слово номер { $number }.
label-skip-word = Пропустити
label-skip-word-question = Пропустити це слово? Повернутися до нього не вийде.
label-skip-word-yes = Так, пропустити
label-wait-for-teacher = Усе готово! Зачекай на вчителя.
label-test-over = Диктант завершено
label-your-words = Твої слова
label-spelt-right = Правильно
label-skipped = Пропущено
label-your-stars = Твої зірки
label-stars = Зірки: { $stars }
label-stars-before = Раніше
label-stars-now = Цього разу
label-hand-in = Здати роботу
label-your-code = Твій код
label-code-note = Перепиши цей код у зошит для вчителя.
label-message-note = Або надішли вчителю все це повідомлення.
label-share-message = Поділитися
label-title-cards = Вивчення · Blanks
label-show-it = Показати
label-word-before = Назад
label-cards-keys = Пультом або клавішами зі стрілками можна сховати слово, показати його й перейти далі.

## Labels: setting up the projector

label-about-projector = Одна велика гра для всіх. Відповіді не видно до кінця гри.
label-first-secret = Або почни зі своєї загадки: введення буде приховано
label-play-together = Грати разом
label-team-number = Команда { $number }
label-team-names = Лисиці, Кити, Жабки, Леви, Сови, Фламінго
label-unseen-secret = Загадка, якої ніхто не побачить
label-play-it = Грати

## Labels: rooms and classes

label-join-a-room = Увійти в кімнату
label-join-in = Приєднуйся
label-join = Увійти
label-room-code = Код кімнати
label-your-nickname = Твій нік
label-carry-on = Продовжити як { $nickname }
label-tap-your-name = Натисни своє ім’я
label-not-listed = Мого імені немає
label-name-in-use = { $nickname } уже тут. Це ти?
label-that-is-me = Так, це я
label-go-back = Назад
label-claim-waiting = Попроси вчителя або ведучого впустити тебе. Твій номер — { $number }.
label-claim-refused = Тебе не впустили. Перевір своє ім’я.
label-claim-asks = { $nickname } просить продовжити на пристрої з номером { $number }.
label-let-in = Впустити
label-refuse = Відмовити
label-someone-else = Хтось інший
label-room-language = Мова для всіх
label-own-language = Як на пристрої
label-how-to-join = Як увійти
label-qr-code = QR-код для входу
label-scan-this = Відскануй або відкрий { $address } і введи
label-another-try = Ще одна спроба
label-solved = Відгадано { $solved } із { $size }
label-well-done = Молодець!
label-class-ended = Цей урок завершено
label-class-results = Результати з відповідями
label-end-class = Завершити урок
label-end-class-question = Завершити урок для всіх і показати результати?
label-end-test-question = Завершити диктант для всіх і показати кожному його результат?
label-test-words = Слова й результати (не для проєктора)
label-end-class-yes = Так, завершити
label-finished = Готово
label-so-far = { $solved } із { $size }
label-remove-pupil = Вилучити: { $nickname }
label-remove-pupil-question = { $nickname }: вилучити разом із результатами?
label-remove-pupil-yes = Так, вилучити
label-close-door = Зачинити двері
label-open-door = Відчинити двері
label-door-shut = Двері зачинено, тож ніхто новий не приєднається.
label-same-device = На тому самому пристрої, що й { $names }
label-class-needs-program = З цієї сторінки пристрої учнів не можуть приєднатися. Для цього встанови програму Blanks, як описано в README, і запусти «blanks serve --lan».

## Labels: homework, and the one-file page

label-title-homework = Домашнє завдання · Blanks
label-who-is-playing = Хто грає?
label-your-name = Твоє ім’я
label-name-needed = Введи своє ім’я.
label-not-name = Ти не { $name }?
label-unnamed-work = Хтось уже почав це домашнє завдання на цьому пристрої. { $name }, це твоя робота?
label-not-me = Ні, не моя
label-earlier-work = На цьому пристрої є твоя попередня робота над цим завданням, а на сайті школи її немає. Продовжити цю роботу?
label-preview = Це попередній перегляд. Нічого не зберігається.
label-not-counted = Сайт школи відкрив це завдання лише для перегляду, тож те, що ти зараз робиш, не зараховується.
label-attempt = Спроба { $number }
label-how-it-went = Твої успіхи
label-see-summary = Глянути підсумок
label-copy-summary = Копіювати підсумок
label-print = Друк
label-start-again = Почати знову
label-start-again-question = Почати знову з першого слова? Ця спроба залишиться у твоєму підсумку.
label-start-again-yes = Так, спочатку
label-progress-unkept = Цей браузер не зберігає твій прогрес, тож закінчи, перш ніж закрити сторінку.
label-progress-offline = Немає інтернету, тож на сайті школи може не бути твоєї останньої роботи. Коли інтернет з’явиться, знову відкрий це завдання на цьому пристрої.
label-progress-unsent = Сайт школи не прийняв твій прогрес. Не закривай цю сторінку, а наприкінці скопіюй підсумок.
label-file-unsaved = Цей браузер не зберігає твої списки та ігри: його сховище заповнене або вимкнене. Вони зникнуть, якщо закрити чи оновити вкладку, тож завантаж потрібні списки.
label-some-unreadable = Частину даних у цьому браузері пошкоджено або створено в новішій версії Blanks. Їх пропущено, але не видалено.
label-one-screen = Усі грають на цьому екрані. Щоб телефони стали кнопками, установи програму Blanks, як описано в README, і запусти «blanks serve --lan».
label-file-no-phone-note = Грайте по черзі на клавіатурі або торкайтеся екрана.
label-file-seat-no-phone = На цьому екрані
label-file-link-only-here = Поки що посилання працює лише на цьому комп’ютері. Щоб грати на іншому пристрої, розмісти цю сторінку на сайті й створи посилання там.
label-file-unreachable = Частина Blanks не завантажилася. Перевір з’єднання і спробуй ще раз.
label-engine-stopped = На жаль, Blanks не вдалося це зробити. Усе збережене на місці, спробуй ще раз.
label-download-page = Завантажити Blanks одним файлом
label-licences = Ліцензії
label-works-offline = Тепер Blanks працює на цьому пристрої без інтернету.
label-leave-question = Залишити сторінку? Зміни не збережено.

## Labels: the game show

label-show-name = Шоу Blanks
label-start-the-show = Почати шоу
label-no-phone-note = Хто без телефона, грає на цьому екрані.
label-players = Гравці
label-in-the-audience = Серед глядачів
label-take-a-seat = Займи місце
label-wrong-seat = Не те місце? Пересядь
label-play-as = Грати як { $name }
label-join-team = До команди { $name }
label-how-to-sit = Обери місце, щоб грати. Якщо в тебе було місце на іншому пристрої, увійди знову з тим самим ім'ям.
label-spin = Крутити
label-pass = Пас
label-pass-question = Пасуєш? У супергрі другого шансу не буде.
label-pass-yes = Так, пас
label-wait-for-the-wheel = Колесо ще крутиться, тому не зіграно: { $moves }
label-not-your-move = Зараз тут не можна назвати літеру, тому не зіграно: { $moves }
label-not-sent = Зв’язок перервався, тому, можливо, не зіграно: { $moves }
label-answer-cut-off = { $name }: хід закінчився раніше, ніж була готова відповідь, тож її не зараховано.
label-solve = Відповісти
label-your-answer = Твоя відповідь
label-vowel-price = Голосні: { $price }
label-buzz = Знаю!
label-buzz-for = Знаю: { $name }
label-banked = у банку
label-amount-banked = { $amount } у банку
label-amount-tonight = { $amount } загалом
label-seat-winner = Перемога
label-seat-to-play = Ходить
label-seat-locked-out = Поза грою
label-seat-computer = Комп’ютер
label-seat-phone = Телефон: { $nickname }
label-seat-no-phone = Поки без телефона
label-the-winner = Переможець
label-the-winner-is = Перемагає
label-wheel = Колесо.
label-wheel-shows = На колесі: { $wedge }.
label-wheel-spinning = Колесо крутиться.
label-round-and-round = Крутиться-вертиться…
label-wedge-bankrupt = Банкрут
label-wedge-lose_a_turn = Перехід ходу
label-tile-turned = { $letter }: слово { $word }, літера { $place }.
label-seconds-left = Лишилося секунд: { $seconds }
label-ten-seconds-left = Лишилося 10 секунд.

## Labels: the host's buttons on the stage

label-mute = Без звуку
label-open-desk = Пульт ведучого, з відповідями
label-another-show = Нове шоу
label-hurry = Пропустити ходи комп'ютера
label-rematch = Реванш
label-used-letters = Названо: { $letters }
label-home = Головна
label-pause = Пауза
label-resume = Далі
label-skip = Не чекати
label-turn-a-tile = Відкрити клітинку
label-final-spin = Останній оберт
label-final-spin-question = Крутити востаннє? Цей раунд стане останнім.
label-final-spin-yes = Так, крутити
label-final-spin-no-round = Зараз немає раунду, який можна завершити.
label-final-spin-too-late = Раунд закінчився раніше, тому останнього оберту не було.
label-final-spin-waits = Останній оберт буде після цього ходу.
