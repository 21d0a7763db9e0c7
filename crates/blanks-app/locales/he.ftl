### Hebrew. Model-written from en.ftl, and not yet reviewed by a speaker.
### docs/translating.md says how to correct it.

language-name = עברית
language-direction = rtl
language-separator = { "," }
two-sentences = { $first } { $second }
two-lines =
    { $first }
    { $second }
percentage = { $percent }%
full-stop =
    { $stopped ->
        [yes] { "" }
       *[no] { "." }
    }

## Beginning a game

need-shape = צריך לחשוב על מילה. כמה אותיות יש בה?
in-english = המשחק הזה באנגלית.
nothing-to-draw = אין רשימה להגריל ממנה עוד מילה.
nothing-to-practise = אין מה לתרגל. לכאן מגיעות מילים שלא פתרת או שביקשת בהן עזרה.
secret-no-letters = אין כאן אותיות לנחש. צריך לפחות אות אחת.
secret-too-long = זה ארוך מדי. אפשר לכתוב עד { $most } תווים.

## Playing

news-guess =
    { $count ->
        [0] חבל, האות { $letter } לא מופיעה.
        [1] כן, האות { $letter } מופיעה פעם אחת.
        [2] כן, האות { $letter } מופיעה פעמיים.
       *[other] כן, האות { $letter } מופיעה { $count } פעמים.
    }
news-wrong-answer = חבל, התשובה היא לא { $answer }.
news-misspelt = לא בדיוק. האותיות הנכונות נשארות במקומן.
news-mispunctuated = האותיות נכונות. כדאי לבדוק את הגרשים, המקפים והרווחים.
news-no-capital = האותיות נכונות, אבל צריך אות גדולה.
news-right-answer = כן, זו התשובה.
taken-back = בוטל: { $what }
taken-back-answer = התשובה בוטלה.
matches =
    { $count ->
        [one] מילה אחת מתאימה
        [two] { NUMBER($count, useGrouping: "false") } מילים מתאימות
       *[other] { NUMBER($count, useGrouping: "false") } מילים מתאימות
    }
misses-left =
    { $count ->
        [one] נותרה טעות אחת
        [two] נותרו שתי טעויות
       *[other] נותרו { $count } טעויות
    }
tries-left =
    { $count ->
        [one] נותר ניסיון אחד
        [two] נותרו שני ניסיונות
       *[other] נותרו { $count } ניסיונות
    }
guesses =
    { $count ->
        [one] ניחוש אחד
        [two] שני ניחושים
       *[other] { $count } ניחושים
    }
team-standing =
    { $up ->
        [yes] { $name }, תורכם: { points }.
       *[no] { $name }: { points }.
    }
points =
    { $score ->
        [one] נקודה אחת
        [two] שתי נקודות
       *[other] { $score } נקודות
    }
pupil-first-time = נכון בניסיון הראשון: { $known } מתוך { $size }.
pupil-kept-going = המשכת לנסות, והצלחת בעוד { $more }.
pupil-learnt = מילים שלמדת: { $solved } מתוך { $size }.
pupil-tested = מילים שכתבת נכון: { $known } מתוך { $size }.
test-waiting = התשובות שלך התקבלו. התוצאות יופיעו בסוף ההכתבה.
refusal-blank = לא הקלדת כלום. נא להקליד אות.
refusal-not-a-letter = זו לא אות. נא להקליד אות.
refusal-whole-word = נא להקליד את המילה כולה.
refusal-other-script = האות { $letter } שייכת לאלפבית אחר, ולכן היא לא נחשבת לטעות. כדאי לבדוק את שפת המקלדת.
refusal-repeated-hit = כבר מצאת את האות { $letter }. כדאי לנסות אות אחרת.
refusal-repeated-miss = כבר ניסית את האות { $letter }, והיא לא מופיעה.
refusal-repeated-answer = כבר ניסית { $answer }, וזו לא התשובה.
refusal-wrong-length = מספר האותיות בתשובה הוא { $count }, ובמה שהקלדת { $typed }.
refusal-wrong-number = זה לא המספר שעל הלוח. נא לנסות שוב.
refusal-not-the-phrase = זה לא הביטוי. אפשר להמשיך לנחש.
refusal-inside-a-syllable = מגלים הברה לפי האות הראשונה שלה. כדאי לנסות עיצור.
refusal-no-clue = אין רמז לחידה הזאת.
refusal-no-hint = סליחה, אין עזרה שאפשר לתת.
refusal-no-help-in-a-run = במרתון אין עזרה ואין רמזים.
refusal-nothing-to-take-back = אין מה לבטל.
refusal-over = המשחק הזה נגמר.
refusal-not-now = אי אפשר לעשות את זה בשלב הזה של המשחק.

## The end of a game

ending-won = ניצחת! { ending-given-up }
ending-right = נכון! { ending-given-up }
ending-not-yet = ניסיון יפה! { ending-given-up }
ending-capital = כותבים את זה באות גדולה: { $word }
ending-lost = הפעם הפסדת. { ending-given-up }
ending-given-up =
    { $phrase ->
        [yes] הביטוי היה { $answer }{ full-stop }
       *[no] המילה הייתה { $answer }{ full-stop }
    }
ending-uncovered = הידד! פתרת אחרי { guesses }.
ending-uncovered-slowly = זהו. פתרת אחרי { guesses }.
ending-uncovered-forms = { ending-uncovered } { ending-given-up }
ending-computer-won =
    { $phrase ->
        [yes] ניצחתי! הביטוי שלך היה { $answer }{ full-stop }
       *[no] ניצחתי! המילה שלך הייתה { $answer }{ full-stop }
    }
ending-computer-lost =
    { $phrase ->
        [yes] ניצחת! הביטוי שלך גבר עליי.
       *[no] ניצחת! המילה שלך גברה עליי.
    }
ending-disproved = זה לא ניצחון, כי אחת התשובות הייתה שגויה.
ending-meaning = { $answer }: { $meaning }{ full-stop }

## Par, which as in golf is what a good player would score; lower is better

par-misses =
    { $count ->
        [0] בלי טעויות.
        [one] טעות אחת.
        [two] שתי טעויות.
       *[other] { $count } טעויות.
    }
par =
    { $standing ->
        [under] היעד היה { $par }, והתוצאה שלך טובה יותר!
        [level] היעד היה { $par }, ועמדת בו.
        [helped] היעד היה { $par }, אבל הייתה עזרה.
        [both-lost] גם שחקנים טובים היו מפסידים הפעם.
       *[over] היעד היה { $par }.
    }

## A run: word after word, on one stock of misses

run-leg =
    { $best ->
        [0] מילה { $number } · יעד { $par }
       *[other] מילה { $number } · יעד { $par } · שיא { $best }
    }
run-won-back = קיבלת בחזרה טעות מותרת אחת, ועכשיו יש לך { $count }.
run-over =
    { $count ->
        [0] המרתון נגמר.
        [one] המרתון נגמר. פתרת מילה אחת.
        [two] המרתון נגמר. פתרת שתי מילים.
       *[other] המרתון נגמר. פתרת { $count } מילים.
    }
run-new-best = זה השיא החדש שלך!
run-best =
    { $count ->
        [one] השיא שלך הוא מילה אחת.
        [two] השיא שלך הוא שתי מילים.
       *[other] השיא שלך הוא { $count } מילים.
    }
run-left = ממשיכים ממילה { $number }.

## The day's result, which is shared

day-heading = Blanks { $day }
day-line =
    { $phrase ->
        [yes] ביטוי: { $result } { $trail }
       *[no] מילה: { $result } { $trail }
    }
day-result = { $result }, יעד { $par }
day-misses =
    { $count ->
        [0] בלי טעויות
        [one] טעות אחת
        [two] שתי טעויות
       *[other] { $count } טעויות
    }
day-unsolved = לא פתרתי
day-streak = ימים ברצף: { $count }

## The titles of the built-in packs

pack-title =
    { $kind ->
        [phrases] ביטויים · { $language }
        [pictures] תמונות · { $language }
        [dictionary] מילון · { $language }
       *[words] מילים יומיומיות · { $language }
    }
pack-theme =
    { $name ->
        [birds] ציפורים
        [body] הגוף
        [clothes] בגדים
        [food] אוכל
        [garden] הגינה
        [home] בבית
        [jobs] מקצועות
        [music] מוזיקה
        [ocean] האוקיינוס
        [school] בית הספר
        [space] החלל
        [sports] ספורט
        [travel] טיולים
       *[animals] בעלי חיים
    }

## The review of a finished game

review-swing = הניחוש המכריע היה { $guess }: הסיכוי שלך לנצח השתנה מ־{ $before } ל־{ $after }.
review-long-shot = הניחוש המכריע היה { $guess }: הסיכוי שיהיה נכון היה { $chance }.
review-narrowing = הניחוש המכריע היה { $guess }: הוא צמצם את מספר המילים המתאימות מ־{ $before } ל־{ $after }.
review-filling = הניחוש המכריע היה { $guess }. משבצות שהתמלאו: { $count }.
review-instead = הפותר היה מנסה את האות { $letter }.
review-unlucky = גם הפותר היה מנחש כך.
review-heading =
    { $column ->
        [guess] ניחוש
        [result] תוצאה
        [solver] הפותר
        [before] לפני
        [yours] שלך
        [theirs] מיטבי
       *[after] אחרי
    }
review-note =
    { $kind ->
        [words] ״לפני״ ו״אחרי״ מראים מכמה מילים עוד היה אפשר לבחור.
        [hitting] ״שלך״ ו״מיטבי״ מראים מה היה הסיכוי שהאות שלך והאות של הפותר יופיעו.
       *[winning] ״לפני״ ו״אחרי״ מראים את הסיכוי לנצח כשמשחקים כמו הפותר.
    }
review-outcome =
    { $hit ->
        [yes] פגיעה
       *[no] טעות
    }

## Hints

hint = כדאי לנסות { $letter }. { $reason }
hint-bare = כדאי לנסות { $letter }.
reason-only = רק תשובה אחת מתאימה, והאות { $letter } מופיעה בה.
reason-in-all = האות { $letter } מופיעה בכל תשובה שמתאימה, אז אי אפשר לטעות.
reason-in-most = האות { $letter } מופיעה ב־{ $holders } מתוך { $matches } התשובות המתאימות, יותר מכל אות אחרת.
reason-in-as-many = האות { $letter } מופיעה ב־{ $holders } מתוך { $matches } התשובות המתאימות; אין אות שמופיעה ביותר מזה.
reason-in-fewer = האות { $letter } מופיעה ב־{ $holders } מתוך { $matches } התשובות המתאימות. האות { $commoner } נפוצה יותר, אבל { $letter } עדיפה בטווח הארוך.
reason-nothing-likely = אף אות שנותרה לא נראית סבירה, אז אפשר לנסות { $letter }.
reason-estimated =
    { $grounds ->
        [blend] לפי התשובות המתאימות ולפי הכתיב של מילים, { likelihood }
        [list] לפי הכתיב של המילים ברשימה, { likelihood }
        [phrases] לפי המילים שיכולות למלא את המשבצות, { likelihood }
       *[spelling] לפי הכתיב של מילים, { likelihood }
    }
likelihood = הסיכוי שהאות { $letter } מופיעה הוא בערך { $percent }%.
outlook-sure = עם המהלכים הטובים ביותר מכאן, הניצחון שלך מובטח.
outlook-wins = משחק טוב מכאן מביא לניצחון ב־{ $percent }% מהמקרים.
outlook-dodged = המילה עדיין יכולה לחמוק ממך.
outlook-no-misses = במשחק טוב מכאן אפשר לא לטעות יותר.
outlook-few-misses = במשחק טוב מכאן כמעט לא יהיו עוד טעויות.
outlook-misses = במשחק טוב מכאן יהיו בממוצע עוד { $whole }.{ $tenths } טעויות.

## The reverse game, in which the computer guesses

reverse-guess = הניחוש שלי: האות { $letter }. איפה היא?
reverse-doubt = אף מילה שמוכרת לי לא מתאימה לתשובות שלך. אם כולן נכונות, אנחש לפי הכתיב.
reverse-fits = { $word } – זה מתאים לכל התשובות שלך. כל הכבוד!
reverse-misplaced = התשובה שלך על האות { $letter } לא מתאימה ל־{ $word }.
reply-shape = נא לכתוב את מספר האותיות, עד { $most }: למשל 5 למילה, או 3 4 לביטוי.
reply-taken = אמרת לי שהאות { $shown } נמצאת שם, אז { $guess } לא יכולה להיות שם. אפשר לבטל תשובה שגויה.
reply-no-letter-there = אין שם מקום לאות.
reply-no-such-place = אין מקום { $place }: מספר האותיות במילה שלך הוא { $count }.
reply-unclear = נא לכתוב את המקומות של האות { $letter }, למשל 1 3, או no אם היא לא מופיעה.
reply-moved = זה לא מה שאמרת לי על האות { $letter }. אפשר לבטל תשובה שגויה.
reply-not-guessed = עוד לא ניחשתי את האות { $letter }, אז נא לא לכתוב אותה.
reply-misfit = { $word } – זה לא מתאים ללוח.

## For a screen reader

spoken-empty = לוח ריק.
spoken-blank = ריק
spoken-place =
    { $first ->
        [yes] { $word }
       *[no] המילה הבאה, { $word }
    }
spoken-bare-word =
    { $count ->
        [one] אות אחת, מוסתרת.
        [two] שתי אותיות, שתיהן מוסתרות.
       *[other] { $count } אותיות, כולן מוסתרות.
    }
spoken-word =
    { $count ->
        [one] אות אחת: { $cells }.
        [two] שתי אותיות: { $cells }.
       *[other] { $count } אותיות: { $cells }.
    }
figure-happy =
    { $figure ->
        [snowman] השמש הסתתרה, ולאיש השלג יש חבר קטן.
        [balloons] הבלונים נושאים את הדובי מעל קשת בענן.
        [flower] הפרח פורח מתחת לקשת בענן, ולידו שני נבטים.
       *[gallows] הדחליל חופשי וקופץ משמחה.
    }
figure-whole =
    { $figure ->
        [snowman] איש השלג שלם, ועל זרועו אדום־חזה.
       *[gallows] הדחליל שלם.
    }
figure-bare =
    { $figure ->
        [snowman] איש השלג נמס.
        [balloons] הדובי נופף לשלום לבלון האחרון שלו.
        [flower] עלה הכותרת האחרון של הפרח נשר.
       *[gallows] עמוד התלייה ריק.
    }
figure-left =
    { $figure ->
        [flower]
            { $count ->
                [one] לפרח נשאר עלה כותרת אחד.
                [two] לפרח נשארו שני עלי כותרת.
               *[other] לפרח נשארו { $count } עלי כותרת.
            }
       *[balloons]
            { $count ->
                [one] לדובי נשאר בלון אחד.
                [two] לדובי נשארו שני בלונים.
               *[other] לדובי נשארו { $count } בלונים.
            }
    }
figure-gained =
    { $count ->
        [0] הדחליל לא קיבל { figure-parts }.
       *[other] הדחליל קיבל { figure-parts }.
    }
figure-lost =
    { $count ->
        [0] הדחליל לא איבד { figure-parts }.
       *[other] הדחליל איבד { figure-parts }.
    }
figure-melted =
    { $count ->
        [0] איש השלג לא איבד { figure-parts }.
       *[other] איש השלג איבד { figure-parts }.
    }
figure-parts =
    { $count ->
        [0] שום דבר נוסף
        [1] את { $first }
        [2] את { $first } ואת { $last }
       *[other] את כל החלקים מ{ $first } ועד { $last }
    }
figure-part =
    { $part ->
        [base] הבסיס
        [body] הגוף
        [buttons] הכפתורים
        [eyes] העיניים
        [hat] הכובע
        [head] הראש
        [left-arm] הזרוע השמאלית
        [left-boot] המגף השמאלי
        [left-hand] כף היד השמאלית
        [left-leg] הרגל השמאלית
        [middle] הבטן
        [nose] האף
        [right-arm] הזרוע הימנית
        [right-boot] המגף הימני
        [right-hand] כף היד הימנית
        [right-leg] הרגל הימנית
        [robin] אדום־החזה
        [scarf] הצעיף
        [smile] החיוך
       *[other] { $part }
    }

## The solver: `blanks solve`, and its page

board-too-long = הלוח ארוך מדי. אפשר לכתוב עד { $most } תווים.
board-control = יש בלוח תו בקרה. נא להשתמש באותיות, ובסימן _ למשבצות ריקות.
board-not-a-letter = הסימן { $sign } הוא לא אות, ולכן הוא לא יכול להיות ניחוש שגוי.
board-no-letters = אין בלוח אותיות או משבצות ריקות. נא לכתוב אותו כך: or_n_e.
board-contradiction = האות { $letter } נמצאת גם בלוח וגם בין האותיות השגויות. נא להסיר אותה מאחד מהם.
solver-fitting =
    { $answers ->
        [none] { solver-matches }.
        [composed] { solver-matches }. התשובות הסבירות ביותר:
        [some] { solver-matches }. הסבירות ביותר ({ $shown }):
       *[all] { solver-matches }:
    }
solver-matches =
    { $matches ->
        [0] שום דבר ברשימה לא מתאים
        [one]
            { $composed ->
                [yes] פריט אחד ברשימה מתאים
               *[no] מילה אחת מתאימה
            }
        [two]
            { $composed ->
                [yes] שני פריטים ברשימה מתאימים
               *[no] שתי מילים מתאימות
            }
       *[other]
            { $composed ->
                [yes] { $matches } פריטים ברשימה מתאימים
               *[no] { $matches } מילים מתאימות
            }
    }
solver-composed = בהרכבה מילה אחר מילה:
solver-oversight = אולי זה { $answer }? זה סביר הרבה יותר, אבל אז האות { $letter } נמצאת גם במשבצת ריקה. אות שנוחשה מופיעה בכל מקומותיה, ולכן כדאי לבדוק את הלוח.
solver-full = הלוח מלא, אז אין מה לנחש.
solver-all-tried = כל האותיות כבר נוסו.
solver-foreign = אין ברשימה הזאת אף אות מהלוח. נא לבחור רשימה אחרת תחת ״{ label-words-from }״.
solver-slight = <1%
solver-off = הפותר כבוי כל עוד יש שיעור או שעשועון פתוח, אלא אם יש אישור מהמנחה.
label-title-solver = הפותר · Blanks
label-solver = הפותר
label-solver-link = נתקעת בחידה? אפשר לשאול את הפותר
label-solver-board = הלוח, עם _ לכל משבצת ריקה
label-solver-wrong = אותיות שגויות
label-solver-tiles = משבצות
label-solver-tile = מילה { $word }, מקום { $place }: { $text }
label-solver-tile-blank = ריק
label-solver-add-blank = + משבצת
label-solver-add-word = + מילה
label-solver-remove = הסרה
label-solver-blank-out = ריקון
label-solver-clear = לוח חדש
label-solver-begin = אפשר להקליד את הלוח, או לבנות אותו בעזרת ״{ label-solver-add-blank }״.
label-solver-tap-tile = אפשר ללחוץ על משבצת כדי למלא אותה, או על אות שגויה.
label-solver-tap-letter = עכשיו לוחצים על האות שלה, או על עוד משבצות.
label-solver-try = כדאי לנסות { $letter }
label-solver-best = האות הטובה ביותר
label-solver-answers = תשובות
label-solver-words = מילה אחר מילה
label-solver-words-note = בחירה במילה מקבעת אותה, ובחירה נוספת משחררת אותה.
label-solver-word = מילה { $word }
label-solver-letters = הסיכוי של כל אות להופיע
label-solver-switch = לאפשר את הפותר בשיעורים ובשעשועונים
label-solver-barred = כל עוד יש שיעור או שעשועון פתוח, הפותר זמין רק לך.
label-solver-allowed = גם תלמידים ושחקנים יכולים להשתמש בו, עד ההפעלה הבאה של Blanks.

## The game show: what the host says

part-toss-up = חידת בזק על { $amount }
part-round = סיבוב { $number } מתוך { $rounds }
part-final = סיבוב { $number }: הסיבוב האחרון של הגלגל
part-tie-break = שובר שוויון
part-bonus = סיבוב הבונוס
said-welcome = ברוכים הבאים אל { label-show-name }!
said-began = { $part }.
said-category = { $part }. קטגוריה: { $category }{ full-stop }
said-spun = { $name }: הגלגל נעצר על { $amount }.
said-lose-a-turn = { $name }: הגלגל נעצר על ״הפסד תור״.
said-bankrupt =
    { $lost ->
        [0] { $name }: פשיטת רגל, אבל אין מה להפסיד.
       *[other] { $name }: פשיטת רגל, והפסד של { $lost }!
    }
said-final-spin = הגלגל מסתובב בפעם האחרונה! כל עיצור שווה { $value }, התנועות בחינם, וזה הסיבוב האחרון.
said-bought = { $name }: קניית האות { $letter } תמורת { $price }.
said-called = הבחירה של { $name }: האות { $letter }.
said-found =
    { $paid ->
        [0]
            { $count ->
                [one] האות { $letter } מופיעה פעם אחת.
                [two] האות { $letter } מופיעה פעמיים.
               *[other] האות { $letter } מופיעה { $count } פעמים.
            }
       *[other]
            { $count ->
                [one] האות { $letter } מופיעה פעם אחת, וזה שווה { $paid }.
                [two] האות { $letter } מופיעה פעמיים, וזה שווה { $paid }.
               *[other] האות { $letter } מופיעה { $count } פעמים, וזה שווה { $paid }.
            }
    }
said-absent = האות { $letter } לא מופיעה.
said-repeated = האות { $letter } כבר נבחרה.
said-only-vowels = נשארו רק תנועות.
said-no-vowels = לא נשארו תנועות.
said-free-vowels = כולם כבר ניסו, אז התנועות בחינם.
said-buzzed = זמזום של { $name }!
said-wrong = התשובה של { $name }: ״{ $answer }״. זה לא הפתרון.
said-wrong-aloud = התשובה של { $name } לא נכונה.
said-locked-out = { $name } מחוץ לחידה הזאת.
said-passed = { $name }: ויתור על התור.
said-time-up = הזמן של { $name } נגמר.
said-solved = פתרון נכון של { $name }: ״{ $answer }״, וזכייה בסך { $paid }!
said-unsolved = אף אחד לא פתר. הפתרון היה ״{ $answer }״.
said-prize-lost = הפתרון היה ״{ $answer }״. הפרס שבמעטפה: { $prize }.
said-given = המעטפה של { $name } נבחרה. האותיות במתנה: { $letters }.
said-picked = הבחירה של { $name }: { $letters }.
said-turned =
    { $count ->
        [0] אף אחת מהן לא מופיעה.
        [one] משבצת אחת נחשפת.
        [two] שתי משבצות נחשפות.
       *[other] { $count } משבצות נחשפות.
    }
said-lot = לא נשארה חידה לשבירת השוויון, ולכן נערכה הגרלה: { $paid } עבור { $name }.
said-corrected = אחרי תיקון של המנחה, הסכום של { $name } הוא { $total }.
said-undone = המהלך האחרון בוטל על ידי המנחה.
said-replaced = החידה הוחלפה על ידי המנחה.
said-meanwhile = הבחירות של { $name }: { $letters }, והסכום { $amount }.
said-won = הניצחון בשעשועון הוא של { $name }, עם { $total }!
said-rematch = משחק חוזר, עם ביטויים חדשים!
said-evening = תוצאות הערב עד כה.
said-standing = { $name }: { $total }.

## The game show: what it is waiting for

prompt-waiting = מחכים למנחה כדי להתחיל.
prompt-locked-out = מחכים לטלפונים, או לפינוי המקומות שלהם.
prompt-coming-up = מיד: { $part }.
prompt-buzz = יודעים? לחצו על הזמזם!
prompt-over = כאן מסתיים השעשועון.
prompt-ended = השעשועון הזה הסתיים.
ask-envelope = ההזדמנות של { $name } לזכות בפרס סודי.
ask-thought = רגע של מחשבה אצל { $name }.
ask-choice =
    { $spin ->
        [yes] { $name }, לסובב או לפתור?
       *[no] { $name }, לפתור או לוותר על התור?
    }
ask-choice-with-vowel =
    { $spin ->
        [yes]
            { $price ->
                [0] { $name }, לסובב, לקחת תנועה בחינם או לפתור?
               *[other] { $name }, לסובב, לקנות תנועה או לפתור?
            }
       *[no]
            { $price ->
                [0] { $name }, לקחת תנועה בחינם או לפתור?
               *[other] { $name }, לקנות תנועה או לפתור?
            }
    }
ask-consonant = { $name }, תורך לבחור עיצור בשווי { $amount }.
ask-letter = { $name }, תורך לבחור אות. כל עיצור שווה { $amount }.
ask-picks = { $name }, תורך לבחור { $picks }.
ask-guesses = { $name }, זה הזמן לפתור! אפשר לנחש בלי הגבלה.
ask-answer = { $name }, מה התשובה שלך?
picks =
    { $vowels ->
        [0] { consonants }
       *[other]
            { $consonants ->
                [0] תנועה אחת
               *[other] { consonants } ותנועה אחת
            }
    }
consonants =
    { $consonants ->
        [one] עיצור אחד
        [two] שני עיצורים
       *[other] { $consonants } עיצורים
    }

## The game show: what cannot be done

show-not-now = אי אפשר לעשות את זה כרגע.
show-not-your-turn = רק רגע: עכשיו התור של { $name }.
show-host-only = רק למנחה מותר לעשות את זה.
show-locked-out = { $name } מחוץ לחידת הבזק הזאת.
show-paused = השעשועון בהפסקה.
show-over = השעשועון נגמר.
show-no-such-seat = אין שחקן כזה.
show-not-a-letter = נא לבחור אות אחת.
show-no-such-key = האות { $letter } לא שייכת לאלפבית של השעשועון הזה. כדאי לבדוק את שפת המקלדת.
show-spin-first = צריך לסובב לפני שבוחרים עיצור.
show-consonant-needed = כבר סובבת, אז צריך לבחור עיצור.
show-letter-first = קודם צריך לבחור אות.
show-only-vowels = נשארו רק תנועות, אז אין טעם לסובב.
show-no-vowels = לא נשארו תנועות לקנות.
show-cannot-afford = תנועה עולה { $price } מהכסף של הסיבוב הזה.
show-already-picked = האות { $letter } כבר אצלך. נא לבחור אות אחרת.
show-wrong-picks = נא לבחור { $picks }.
show-empty-answer = נא לתת את התשובה המלאה.
show-nothing-to-undo = אין מה לבטל.
show-take-a-seat = קודם צריך לתפוס מקום.
show-seat-taken = טלפון אחר כבר משחק בתור { $name }.
show-keep-your-seat = השעשועון כבר התחיל, אז נא להישאר במקומך.

## Rooms

room-closed = החדר הזה נסגר.
room-shut = כרגע אי אפשר להצטרף. נא לבקש מהמנחה לפתוח את הדלת.
room-full = סליחה, החדר הזה מלא.
room-no-nickname = נא להקליד כינוי.
room-nickname-taken = הכינוי הזה כבר תפוס כאן. נא לבחור כינוי אחר.
class-waiting = מחכים לתלמידים
class-count = תלמידים: { $pupils }, סיימו: { $finished }
class-ended = השיעור הסתיים. { class-count }
too-many-teams = אפשר לשחק עם { $most } קבוצות לכל היותר.

## Homework, and links that carry their own words

homework-solved = נפתרו: { $solved } מתוך { $size }
homework-first-time = בניסיון הראשון: { $first_time } מתוך { $size }
homework-missed = לתרגול: { $missed }
homework-typed = מה שהוקלד עבור { $word }: { $typed }
homework-typed-and-more = מה שהוקלד עבור { $word }: { $typed } (ניסיונות נוספים שלא מוצגים: { $more })
link-cut-off = הקישור או הקובץ הזה נקטע או השתנה. נא להעתיק אותו בשלמותו, או לבקש אותו שוב.
link-foreign = אין בקישור הזה שום דבר שאפשר לשחק ב־Blanks. נא לבקש אותו שוב.
link-later = זה נוצר בגרסה חדשה יותר של Blanks. נא לפתוח אותו בגרסה ההיא.
needs-the-program = כדי לשחק בכמה מכשירים צריך את התוכנה Blanks, שמחברת ביניהם: יש להתקין אותה לפי קובץ ה־README ולהריץ ״blanks serve --lan״. מהדף הזה, הכפתור ״Send home״ נותן לכל תלמיד ותלמידה רשימה למשחק עצמאי.

## Worksheets

sheet-untitled = חידות מילים
sheet-name = שם
sheet-date = תאריך
sheet-version = גרסה { $letter }
sheet-bank = מחסן מילים
sheet-key = דף תשובות
sheet-task =
    { $clues ->
        [yes]
            { $bank ->
                [yes] השלימו את המשבצות הריקות בעזרת הרמזים ומחסן המילים.
               *[no] השלימו את המשבצות הריקות בעזרת הרמזים.
            }
       *[no]
            { $bank ->
                [yes] השלימו את המשבצות הריקות בעזרת מחסן המילים.
               *[no] השלימו את המשבצות הריקות.
            }
    }
sheet-note =
    { $whole ->
        [yes] { sheet-puzzles }. נוצר בעזרת Blanks, מספר הגרלה { $seed }.
       *[no] { sheet-puzzles } מתוך רשימה של { $all }. נוצר בעזרת Blanks, מספר הגרלה { $seed }.
    }
sheet-puzzles =
    { $count ->
        [one] חידה אחת
        [two] שתי חידות
       *[other] { $count } חידות
    }
sheet-spelling = כתיב
sheet-cover-task = הסתכלו על המילה. הסתירו אותה. כתבו אותה. אחר כך בדקו.
sheet-look = הסתכלו
sheet-write = הסתירו וכתבו
sheet-teachers-copy = עותק למורה
sheet-read-out = אמרו את המספר ואת המילה. הקריאו את המשפט שלה, ואז אמרו שוב את המילה.
sheet-withheld = כשמשפט עלול לגלות מילה אחרת מההכתבה, לתלמידים מופיעה רק שורה ריקה.
sheet-first = מילים 1 עד { $count } מתוך { $all }.

## A text that is too long

field-too-long =
    { $field ->
        [nickname] כינוי יכול להכיל עד { $most } תווים.
        [teams] שם של קבוצה יכול להכיל עד { $most } תווים.
        [clue] רמז יכול להכיל עד { $most } תווים.
        [name] שם של רשימה יכול להכיל עד { $most } תווים.
       *[answer] תשובה יכולה להכיל עד { $most } תווים.
    }

## Requests that come to nothing

error-moved-on = המשחק כבר התקדם.
error-host-only = זה מיועד למנחה בלבד. אם זה התפקיד שלך, נא לפתוח את הקישור שהציגה הפקודה ״blanks serve״.
error-storage = סליחה, זה לא הצליח. הסיבה מופיעה במסוף של המנחה.
error-no-list = אין רשימה כזאת. אולי היא נמחקה.
error-no-sitting = המשחק הזה כבר לא כאן. נא להתחיל משחק אחר.
error-no-challenge = אין אתגר כזה. נא לבקש קישור חדש.
error-no-room = אין חדר כזה. אולי הוא נמחק.
error-no-code = אין חדר עם הקוד הזה. נא לבדוק אותו ולנסות שוב.
error-no-seat = כבר אינך בחדר הזה. נא להצטרף שוב.
error-damaged-game = המשחק הזה פגום, ואי אפשר להמשיך בו. נא להתחיל משחק אחר.
error-too-many = היו יותר מדי ניסיונות. נא לחכות רגע.
error-too-slow = זה לקח יותר מדי זמן. נא לנסות שוב.
error-wrong-address = נא להשתמש בכתובת שעל המסך של המנחה, או בכתובת שהציגה הפקודה ״blanks serve״.
error-not-shared = כרגע מכשירים אחרים לא יכולים להצטרף. נא לבקש מהמנחה לאפשר את זה.
error-not-public = הכתובת הזאת מיועדת רק להצטרפות לחדר. נא להשתמש בהזמנה של המנחה.

## Every page

page-home-link = Blanks: דף הבית
page-language = שפת הדף הזה
page-translated = התרגום הזה נכתב על ידי מודל שפה.
page-needs-scripts = Blanks צריך JavaScript. נא להפעיל אותו.
page-too-old = הדפדפן הזה ישן מדי בשביל Blanks, וייתכן שהדף לא יעבוד. נא לעדכן אותו, או להשתמש ב־Safari 15.4, ב־Chrome 100, ב־Firefox 115 או בגרסה חדשה יותר.
page-refused = Blanks לא עונה בכתובת הזאת

## The pages' own labels. A page fills their gaps, so none may have a plural.

label-title-home = Blanks
label-title-play = משחק · Blanks
label-title-projector = מקרן · Blanks
label-title-class = שיעור · Blanks
label-title-join = הצטרפות · Blanks
label-title-pupil = המילים שלך · Blanks
label-title-stage = { label-show-name }
label-title-podium = העמדה שלך · Blanks
label-title-missing = לא נמצא · Blanks
label-sorry = סליחה!
label-go-home = לדף הבית
label-try-again = לנסות שוב
label-missing-heading = הגענו למשבצת ריקה
label-missing = אין דף בכתובת הזאת.
label-unreachable = אין חיבור אל Blanks. האם הוא עדיין פועל?
label-failed = זה לא הצליח.
label-let-others-join = לאפשר למכשירים אחרים להצטרף
label-address-to-share = כתובת לשיתוף
label-switch-is-off = בינתיים אפשר לשחק רק במחשב הזה.
label-switch-is-on = אם חומת האש שואלת, יש לאשר את Blanks. המכשירים צריכים להיות באותה רשת.
label-switch-resumed = מכשירים אחרים שיחקו לפני ההפעלה מחדש של Blanks, ולכן הם יכולים להצטרף שוב.
label-locked-out = למכשירים אחרים יש כאן מקומות, אבל הם לא יכולים להצטרף מאז ההפעלה מחדש של Blanks.
label-no-network = המחשב הזה לא מחובר לרשת. יש לחבר אותו ל־Wi-Fi או לנקודה חמה.
label-link-only-here = בינתיים הקישור הזה פועל רק במחשב הזה. בשביל מכשיר אחר, אפשר לבקש מהמנחה לאשר הצטרפות בדף הבית, ואז ליצור את הקישור מחדש.
label-reconnecting = מתחברים מחדש…
label-unsaved = השמירה נעצרה, ו־Blanks מחזיק הכול בזיכרון עד שיוכל לשמור שוב. יש להשאיר אותו פועל; הסיבה מופיעה במסוף שלו.
label-close = סגירה
label-cancel = ביטול
label-copy = העתקה
label-copied = הועתק
label-copy-by-hand = מסומן: עכשיו אפשר להעתיק

## Labels: choosing a game

label-home-heading = Blanks: משחקי ניחוש אותיות
label-teach-heading = הוראה
label-teach = מדביקים רשימה, ומשחקים בה במקרן, בטאבלטים או על נייר.
label-file-teach = מדביקים רשימה, ואז משחקים בה במקרן, מדפיסים אותה או שולחים הביתה.
label-this-computer = המחשב הזה
label-about-show = שעשועון בהנחייתך, עם גלגל בטלוויזיה וטלפונים בתור זמזמים.
label-file-about-show = שעשועון בהנחייתך על מסך אחד, עם גלגל ושחקני מחשב.
label-have-a-code = יש לך קוד חדר?
label-play = לשחק
label-mode-hangman = איש תלוי
label-mode-puzzle = חידת ביטוי
label-mode-daily = המילה היומית
label-mode-daily_phrase = הביטוי היומי
label-mode-run = מרתון
label-mode-evil = איש תלוי ערמומי
label-mode-reverse = איש תלוי הפוך
label-mode-practice = תרגול
label-mode-challenge = אתגר מחברים
label-mode-projector = מקרן
label-about-hangman = מגלים את המילה לפני שנגמרות הטעויות המותרות.
label-about-puzzle = חושפים ביטוי בכמה שפחות ניחושים.
label-today = היום
label-about-daily = מילה אחת ביום, אותה מילה לכולם.
label-about-par = היעד הוא התוצאה ששחקנים טובים היו משיגים.
label-about-run = מילה אחרי מילה, עם מלאי אחד של טעויות. טועים פחות מהיעד, ומקבלים אחת בחזרה.
label-go-on = המשך
label-in-english = באנגלית
label-your-days = הימים שלך
label-earlier-month = החודש הקודם
label-later-month = החודש הבא
label-word-solved = המילה נפתרה
label-word-unsolved = המילה לא נפתרה
label-phrase-solved = הביטוי נפתר
label-phrase-unsolved = הביטוי לא נפתר
label-pick-a-theme = בחירת נושא
label-picture-packs = רמזים בתמונות בשפות רבות
label-challenge = לאתגר חברים
label-challenge-secret = המילה או הביטוי הסודיים שלך
label-challenge-make = יצירת קישור
label-challenge-send = אפשר לשלוח את הקישור הזה. הוא לא מסגיר כלום.
label-challenge-copy = העתקת הקישור
label-optional-clue = רמז, אם רוצים
label-language = שפה
label-language-not-set = לא נקבעה
label-change-game = החלפת משחק
label-game = משחק
label-words-from = מקור המילים
label-group-saved = הרשימות שלך
label-group-words = מילים וביטויים
label-group-themes = נושאים
label-group-pictures = תמונות
label-misses-allowed = טעויות מותרות
label-show-clues = הצגת רמזים
label-clues-always = תמיד
label-clues-ask = כשאבקש
label-clues-never = אף פעם
label-difficulty = רמת קושי
label-difficulty-any = הכול
label-difficulty-easy = קל
label-difficulty-medium = בינוני
label-difficulty-hard = קשה
label-figure = ציור
label-figure-balloons = בלונים
label-figure-snowman = איש שלג
label-figure-flower = פרח
label-figure-gallows = דחליל

## Labels: playing

label-letters = אותיות
label-key-hit = { $letter }, נמצאה
label-key-picked = { $letter }, נבחרה
label-key-miss = { $letter }, לא מופיעה
label-pick-a-letter = איזו אות לבחור?
label-type-a-letter = הקלדת אות
label-not = אין
label-wrong-answers = תשובות שגויות
label-waiting = בהמתנה לביצוע: { $moves }
label-not-played = המשחק כבר התקדם, ולכן זה לא בוצע: { $moves }
label-your-secret = הסוד שלך
label-your-move = המהלך שלך
label-category = קטגוריה: { $category }.
label-clue-is = רמז: { $clue }.
label-tally = { $tally }.
label-letter-or-answer = אות או התשובה המלאה
label-know-the-answer = יש לך תשובה?
label-guess = ניחוש
label-clue = רמז
label-hint = עזרה
label-give-up = לוותר
label-give-up-question = לוותר ולראות את התשובה?
label-give-up-yes = כן, לוותר
label-play-again = לשחק שוב
label-new-run = מרתון חדש
label-end-run = לסיים את המרתון
label-end-run-question = לסיים את המרתון ולראות את התשובה? אם רק יוצאים מהדף, הוא נשמר.
label-end-run-yes = כן, לסיים
label-more-games = עוד משחקים
label-share = שיתוף התוצאה
label-review = סקירה
label-review-heading = הניחושים שלך מול אלה של הפותר
label-shape-note = לביטוי כותבים את האורך של כל מילה, למשל 3 4.
label-start = להתחיל
label-tap-places = לוחצים על כל מקום שבו האות מופיעה.
label-place = מקום { $place }
label-there = כאן
label-not-there = לא מופיעה
label-take-back = צעד אחורה
label-what-was-it = מה הייתה התשובה?
label-tell-me = לגלות לי
label-teams = קבוצות
label-show-the-answer = הצגת התשובה
label-show-the-answer-question = לסיים את המילה הזאת ולהראות לכולם את התשובה?
label-show-the-answer-yes = כן, להראות
label-undo = ביטול מהלך
label-redo = ביצוע מחדש
label-next-word = המילה הבאה
label-type-a-secret = הקלדת סוד
label-retype = הקלדת הסוד מחדש
label-retype-note = המילה הזאת מתחילה מחדש, עם הניקוד שהיה לפניה.
label-in-order = לשחק את הרשימה לפי הסדר
label-full-screen = מסך מלא

## Labels: spelling, and words that are spoken

label-spell-it = מקלידים את המילה כולה.
label-your-spelling = האיות שלך
label-check = בדיקה
label-delete-letter = מחיקת אות
label-key-shift = Shift, לאות גדולה
label-key-space = רווח
label-key-apostrophe = גרש
label-key-hyphen = מקף
label-look-carefully = מסתכלים היטב. עוד רגע המילה תוסתר.
label-cover-it = להסתיר
label-look-again = להסתכל שוב
label-hear = להקשיב
label-slower = לאט יותר
label-read-clue = הקראת הרמז
label-no-voice = אין במכשיר הזה קול בשפה הזאת ({ $language }), ולכן הוא לא יכול לדבר. עדיין אפשר לשחק.

## Labels: learning words, a test of them, and stars

label-step-learn = לימוד
label-step-practise = תרגול
label-step-test = הכתבה
label-steps = שלבים
label-step-done = { $step }: הושלם
label-next-step = השלב הבא: { $step }
label-done-so-far = הושלמו: { $done } מתוך { $size }
label-stop-here = אפשר לעצור כאן ולהמשיך ביום אחר.
label-more-words = נשארו עוד מילים.
label-look-then-cover = מסתכלים ואומרים את המילה. אחר כך מסתירים אותה.
label-hear-sentence = משפט
label-covered = המילה מוסתרת.
label-you-wrote = כתבת
label-word-is = המילה היא
label-letters-lacking = אותיות חסרות: { $letters }.
label-letters-extra = אותיות מיותרות: { $letters }.
label-word-number = מילה { $number }
label-test-type = מקלידים את המילה. יש לך ניסיון אחד.
label-test-listen = מקשיבים, ואז מקלידים. יש לך ניסיון אחד.
label-test-teacher = מקשיבים למורה. יש לך ניסיון אחד.
label-ask-teacher = המכשיר הזה לא יכול לדבר. צריך לבקש מהמורה להגיד את מילה מספר { $number }.
label-skip-word = לדלג
label-skip-word-question = לדלג על המילה הזאת? אי אפשר יהיה לחזור אליה.
label-skip-word-yes = כן, לדלג
label-wait-for-teacher = סיימת! עכשיו מחכים למורה.
label-test-over = ההכתבה הסתיימה
label-your-words = המילים שלך
label-spelt-right = נכון
label-skipped = דילגת
label-your-stars = הכוכבים שלך
label-stars = כוכבים: { $stars }
label-stars-before = קודם
label-stars-now = הפעם
label-hand-in = להגיש
label-your-code = הקוד שלך
label-code-note = מעתיקים את הקוד הזה למחברת, בשביל המורה.
label-message-note = אפשר גם לשלוח למורה את כל ההודעה הזאת.
label-share-message = שיתוף
label-title-cards = לימוד · Blanks
label-show-it = להראות
label-word-before = חזרה
label-cards-keys = בעזרת שלט מצגות או מקשי החצים אפשר להסתיר, להראות ולהמשיך.

## Labels: setting up the projector

label-about-projector = משחק גדול אחד לכל החדר. התשובה לא מוצגת עד שהמשחק שלה נגמר.
label-first-secret = או להתחיל בסוד שמקלידים בהסתר
label-play-together = לשחק יחד
label-team-number = קבוצה { $number }
label-team-names = שועלים, לווייתנים, צפרדעים, אריות, ינשופים, פלמינגו
label-unseen-secret = הסוד, שנשאר מוסתר
label-play-it = לשחק בו

## Labels: rooms and classes

label-join-a-room = הצטרפות לחדר
label-join-in = להצטרף למשחק
label-join = הצטרפות
label-room-code = קוד החדר
label-your-nickname = הכינוי שלך
label-carry-on = להמשיך בתור { $nickname }
label-tap-your-name = נא ללחוץ על השם שלך
label-not-listed = השם שלי לא כאן
label-name-in-use = כבר הצטרפו בשם { $nickname }. זה השם שלך?
label-that-is-me = כן, אני
label-go-back = חזרה
label-claim-waiting = צריך לבקש מהמורה או מהמנחה להכניס אותך. המספר שלך הוא { $number }.
label-claim-refused = הכניסה שלך לא אושרה. נא לבדוק את השם.
label-claim-asks = בקשה של { $nickname } להמשיך במכשיר שמציג { $number }.
label-let-in = להכניס
label-refuse = לסרב
label-someone-else = החלפת שם
label-room-language = השפה לכולם
label-own-language = לפי כל מכשיר
label-how-to-join = איך מצטרפים
label-qr-code = קוד QR להצטרפות
label-scan-this = סורקים את הקוד, או נכנסים אל { $address } ומקלידים
label-another-try = ניסיון נוסף
label-solved = נפתרו: { $solved } מתוך { $size }
label-well-done = כל הכבוד!
label-class-ended = השיעור הזה הסתיים
label-class-results = תוצאות, עם תשובות
label-end-class = סיום השיעור
label-end-class-question = לסיים את השיעור לכולם ולהציג את התוצאות?
label-end-test-question = לסיים את ההכתבה לכולם ולתת להם את התוצאות?
label-test-words = מילים ותוצאות (לא להקרנה)
label-end-class-yes = כן, לסיים
label-finished = הושלם
label-so-far = { $solved } מתוך { $size }
label-remove-pupil = הסרת { $nickname }
label-remove-pupil-question = להסיר את { $nickname }, יחד עם התוצאות?
label-remove-pupil-yes = כן, להסיר
label-close-door = לסגור את הדלת
label-open-door = לפתוח את הדלת
label-door-shut = הדלת סגורה, ולכן אף אחד חדש לא יכול להצטרף.
label-same-device = באותו מכשיר עם { $names }
label-class-needs-program = מכשירי התלמידים לא יכולים להצטרף מהדף הזה. לשם כך יש להתקין את התוכנה Blanks לפי קובץ ה־README ולהריץ ״blanks serve --lan״.

## Labels: homework, and the one-file page

label-title-homework = שיעורי בית · Blanks
label-who-is-playing = מי במשחק?
label-your-name = השם שלך
label-name-needed = נא להקליד את השם שלך.
label-not-name = לא { $name }?
label-unnamed-work = מישהו כבר התחיל את שיעורי הבית האלה במכשיר הזה. { $name }, זו העבודה שלך?
label-not-me = לא, של מישהו אחר
label-earlier-work = במכשיר הזה שמורה העבודה הקודמת שלך על שיעורי הבית האלה, אבל היא לא מופיעה באתר בית הספר. להמשיך אותה?
label-preview = זו תצוגה מקדימה. שום דבר לא נשמר.
label-not-counted = אתר בית הספר פתח את זה לצפייה בלבד, ולכן מה שעושים עכשיו לא נחשב.
label-attempt = ניסיון { $number }
label-how-it-went = איך הלך עד עכשיו
label-see-summary = לסיכום שלך
label-copy-summary = העתקת הסיכום
label-print = הדפסה
label-start-again = להתחיל מחדש
label-start-again-question = להתחיל מחדש מהמילה הראשונה? הניסיון הזה יישאר בסיכום שלך.
label-start-again-yes = כן, מההתחלה
label-progress-unkept = הדפדפן הזה לא שומר את ההתקדמות שלך, אז כדאי לסיים לפני שסוגרים את הדף.
label-progress-offline = אין חיבור לאינטרנט, ולכן ייתכן שהעבודה האחרונה שלך לא הגיעה לאתר בית הספר. כשהחיבור יחזור, יש לפתוח שוב את שיעורי הבית האלה במכשיר הזה.
label-progress-unsent = אתר בית הספר לא קלט את ההתקדמות שלך. יש להשאיר את הדף פתוח, ולהעתיק את הסיכום בסוף.
label-file-unsaved = הדפדפן הזה לא שומר את הרשימות והמשחקים שלך: האחסון שלו מלא או כבוי. הם יישארו עד סגירת הכרטיסייה או רענונה, אז כדאי להוריד כל רשימה שרוצים לשמור.
label-some-unreadable = חלק מהדברים השמורים בדפדפן הזה פגומים, או נוצרו בגרסה חדשה יותר של Blanks. דילגנו עליהם, והם לא נמחקו.
label-one-screen = כולם משחקים על המסך הזה. כדי שטלפונים ישמשו כזמזמים, יש להתקין את התוכנה Blanks לפי קובץ ה־README ולהריץ ״blanks serve --lan״.
label-file-no-phone-note = משחקים בתורות במקלדת, או נוגעים במסך.
label-file-seat-no-phone = במסך הזה
label-file-link-only-here = בינתיים הקישור הזה פועל רק במחשב הזה. כדי לשחק במכשיר אחר, יש להעלות את הדף לאתר וליצור שם את הקישור.
label-file-unreachable = חלק מ־Blanks לא נטען. כדאי לבדוק את החיבור ולנסות שוב.
label-engine-stopped = סליחה, Blanks לא הצליח לעשות את זה. שום דבר שנשמר לא אבד, אז אפשר לנסות שוב.
label-download-page = הורדת Blanks כקובץ אחד
label-licences = רישיונות
label-works-offline = עכשיו Blanks פועל במכשיר הזה גם בלי חיבור.
label-leave-question = לצאת מהדף? השינויים שלך לא נשמרו.

## Labels: the game show

label-show-name = שעשועון Blanks
label-start-the-show = התחלת השעשועון
label-no-phone-note = אין טלפון? משחקים על המסך הזה.
label-players = משתתפים
label-in-the-audience = בקהל
label-take-a-seat = לתפוס מקום
label-wrong-seat = לא המקום שלך? להחליף
label-play-as = לשחק בתור { $name }
label-join-team = להצטרף לקבוצה { $name }
label-how-to-sit = כדי לשחק יש לבחור מקום. כדי לחזור למקום ממכשיר אחר, יש להצטרף שוב עם אותו כינוי.
label-spin = לסובב
label-pass = לוותר
label-pass-question = לוותר? בסיבוב הבונוס אין הזדמנות שנייה.
label-pass-yes = כן, לוותר
label-wait-for-the-wheel = הגלגל עדיין מסתובב, ולכן זה לא בוצע: { $moves }
label-not-your-move = אי אפשר לבחור כאן אות כרגע, ולכן זה לא בוצע: { $moves }
label-not-sent = החיבור נכשל, ולכן ייתכן שזה לא בוצע: { $moves }
label-answer-cut-off = התור נגמר לפני שהתשובה של { $name } הושלמה, ולכן היא לא נקלטה.
label-solve = לפתור
label-your-answer = התשובה שלך
label-vowel-price = תנועות: { $price }
label-buzz = זמזם!
label-buzz-for = זמזם: { $name }
label-banked = בקופה
label-amount-banked = { $amount } בקופה
label-amount-tonight = { $amount } בסך הכול
label-seat-winner = מקום ראשון
label-seat-to-play = התור כאן
label-seat-locked-out = מחוץ לחידה
label-seat-computer = מחשב
label-seat-phone = טלפון: { $nickname }
label-seat-no-phone = עוד אין טלפון
label-the-winner = המקום הראשון
label-the-winner-is = ובמקום הראשון
label-wheel = הגלגל.
label-wheel-shows = הגלגל מראה { $wedge }.
label-wheel-spinning = הגלגל מסתובב.
label-round-and-round = מסתובב ומסתובב…
label-wedge-bankrupt = פשיטת רגל
label-wedge-lose_a_turn = הפסד תור
label-tile-turned = { $letter }: מילה { $word }, אות { $place }.
label-seconds-left = שניות שנותרו: { $seconds }
label-ten-seconds-left = נותרו 10 שניות.

## Labels: the host's buttons on the stage

label-mute = השתקה
label-open-desk = עמדת המנחה, עם תשובות
label-another-show = עוד שעשועון
label-hurry = לדלג על מהלכי המחשב
label-rematch = משחק חוזר
label-used-letters = נוצלו: { $letters }
label-home = דף הבית
label-pause = השהיה
label-resume = המשך
label-skip = דילוג על ההמתנה
label-turn-a-tile = חשיפת משבצת
label-final-spin = גלגול אחרון
label-final-spin-question = לסובב את הגלגל בפעם האחרונה? הסיבוב הזה יהיה האחרון.
label-final-spin-yes = כן, לסובב
label-final-spin-no-round = אין כרגע סיבוב לסיים.
label-final-spin-too-late = הסיבוב נגמר לפני הגלגול האחרון, ולכן הגלגול לא בוצע.
label-final-spin-waits = הגלגול האחרון יבוא אחרי המהלך הזה.
