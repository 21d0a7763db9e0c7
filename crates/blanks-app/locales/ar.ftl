### Arabic. Model-written from en.ftl, and not yet reviewed by a speaker.
### docs/translating.md says how to correct it.

language-name = العربية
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

need-shape = هيّا نفكّر في كلمة. كم عدد حروفها؟
in-english = هذه اللعبة بالإنجليزية.
nothing-to-draw = لا توجد قائمة لسحب كلمة أخرى منها.
nothing-to-practise = لا توجد كلمات للتدريب. تأتي الكلمات إلى هنا عند الخسارة فيها أو الحاجة إلى تلميح.
secret-no-letters = لا توجد هنا حروف للتخمين. يلزم حرف واحد على الأقل.
secret-too-long = النص طويل جدًا. أقصى عدد للحروف: { $most }.

## Playing

news-guess =
    { $count ->
        [0] للأسف، الحرف { $letter } غير موجود.
        [1] نعم، يظهر الحرف { $letter } مرة واحدة.
        [2] نعم، يظهر الحرف { $letter } مرتين.
       *[other] نعم، الحرف { $letter } موجود. عدد المرات: { $count }.
    }
news-wrong-answer = للأسف، الإجابة ليست { $answer }.
news-misspelt = ليس تمامًا. حروفك الصحيحة تبقى في مكانها.
news-mispunctuated = الحروف صحيحة. يُرجى مراجعة الفواصل العليا والشرطات والمسافات.
news-no-capital = الحروف صحيحة، لكن الكلمة تحتاج إلى حرف كبير.
news-right-answer = نعم، هذه هي الإجابة.
taken-back = تم التراجع عن: { $what }
taken-back-answer = تم التراجع عن الإجابة.
matches = الكلمات المطابقة: { NUMBER($count, useGrouping: "false") }
misses-left = الأخطاء المتبقية: { $count }
tries-left = المحاولات المتبقية: { $count }
guesses = عدد التخمينات: { $count }
team-standing =
    { $up ->
        [yes] { $name }، عليهم الدور: { points }.
       *[no] { $name }: { points }.
    }
points =
    { $score ->
        [zero] { $score } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $score } نقاط
        [many] { $score } نقطة
       *[other] { $score } نقطة
    }
pupil-first-time = صحيحة من أول مرة: { $known } من { $size }.
pupil-kept-going = واصلت المحاولة، فزادت كلماتك الصحيحة بمقدار { $more }.
pupil-learnt = الكلمات التي تعلّمتها: { $solved } من { $size }.
pupil-tested = الكلمات الصحيحة: { $known } من { $size }.
test-waiting = وصلت إجاباتك. ستظهر نتيجتك عند انتهاء الاختبار.
refusal-blank = الخانة فارغة. يُرجى كتابة حرف.
refusal-not-a-letter = هذا ليس حرفًا. يُرجى كتابة حرف.
refusal-whole-word = يُرجى كتابة الكلمة كاملة.
refusal-other-script = الحرف { $letter } من أبجدية أخرى، فلن يُحسب خطأ. يُرجى التحقق من لغة لوحة المفاتيح.
refusal-repeated-hit = وجدت الحرف { $letter } من قبل. لنجرّب حرفًا آخر.
refusal-repeated-miss = جرّبت الحرف { $letter } من قبل، وهو غير موجود.
refusal-repeated-answer = جرّبت { $answer } من قبل، وليست هذه هي الإجابة.
refusal-wrong-length = عدد حروف الإجابة { $count }، وعدد حروف ما كتبته { $typed }.
refusal-wrong-number = هذا ليس العدد الذي على اللوحة. يُرجى المحاولة مرة أخرى.
refusal-not-the-phrase = ليست هذه هي العبارة. لنواصل التخمين.
refusal-inside-a-syllable = يُكشف المقطع بحرفه الأول. لنجرّب حرفًا ساكنًا.
refusal-no-clue = لا يوجد دليل لهذا اللغز.
refusal-no-hint = عذرًا، لا يوجد تلميح.
refusal-no-help-in-a-run = لا توجد تلميحات ولا أدلة في الماراثون.
refusal-nothing-to-take-back = لا يوجد ما يمكن التراجع عنه.
refusal-over = انتهت هذه اللعبة.
refusal-not-now = هذا غير ممكن في هذه المرحلة من اللعبة.

## The end of a game

ending-won = فزت! { ending-given-up }
ending-right = إجابة صحيحة! { ending-given-up }
ending-not-yet = محاولة جيدة! { ending-given-up }
ending-capital = تُكتب بحرف كبير: { $word }
ending-lost = خسرت هذه المرة. { ending-given-up }
ending-given-up =
    { $phrase ->
        [yes] العبارة هي { $answer }{ full-stop }
       *[no] الكلمة هي { $answer }{ full-stop }
    }
ending-uncovered = مرحى! { guesses }.
ending-uncovered-slowly = تم الحل. { guesses }.
ending-uncovered-forms = { ending-uncovered } { ending-given-up }
ending-computer-won =
    { $phrase ->
        [yes] أنا فزت! عبارتك هي { $answer }{ full-stop }
       *[no] أنا فزت! كلمتك هي { $answer }{ full-stop }
    }
ending-computer-lost =
    { $phrase ->
        [yes] الفوز لك! غلبتني عبارتك.
       *[no] الفوز لك! غلبتني كلمتك.
    }
ending-disproved = هذا ليس فوزًا، لأن أحد ردودك كان خاطئًا.
ending-meaning = { $answer }: { $meaning }{ full-stop }

## Par, which as in golf is what a good player would score; lower is better

par-misses =
    { $count ->
        [0] بلا أخطاء.
       *[other] عدد الأخطاء: { $count }.
    }
par =
    { $standing ->
        [under] كان الهدف { $par }، ونتيجتك أفضل منه!
        [level] كان الهدف { $par }، ونتيجتك تعادله.
        [helped] كان الهدف { $par }، لكنك حصلت على مساعدة.
        [both-lost] حتى اللاعب الجيد كان سيخسر هذه المرة.
       *[over] كان الهدف { $par }.
    }

## A run: word after word, on one stock of misses

run-leg =
    { $best ->
        [0] الكلمة { $number } · الهدف { $par }
       *[other] الكلمة { $number } · الهدف { $par } · أفضل نتيجة { $best }
    }
run-won-back = زادت الأخطاء المسموح بها واحدًا، وأصبح المتبقي { $count }.
run-over =
    { $count ->
        [0] انتهى الماراثون.
       *[other] انتهى الماراثون. عدد الكلمات المحلولة: { $count }.
    }
run-new-best = هذه أفضل نتيجة لك حتى الآن!
run-best =
    { $count ->
        [zero] أفضل نتيجة لك: { $count } كلمة.
        [one] أفضل نتيجة لك: كلمة واحدة.
        [two] أفضل نتيجة لك: كلمتان.
        [few] أفضل نتيجة لك: { $count } كلمات.
        [many] أفضل نتيجة لك: { $count } كلمة.
       *[other] أفضل نتيجة لك: { $count } كلمة.
    }
run-left = يمكنك المتابعة من الكلمة { $number }.

## The day's result, which is shared

day-heading = Blanks { $day }
day-line =
    { $phrase ->
        [yes] العبارة – { $result } { $trail }
       *[no] الكلمة – { $result } { $trail }
    }
day-result = { $result }، الهدف: { $par }
day-misses =
    { $count ->
        [0] بلا أخطاء
       *[other] عدد الأخطاء: { $count }
    }
day-unsolved = لم يتم الحل
day-streak = الأيام المتتالية: { $count }

## The titles of the built-in packs

pack-title =
    { $kind ->
        [phrases] عبارات · { $language }
        [pictures] صور · { $language }
        [dictionary] قاموس · { $language }
       *[words] كلمات شائعة · { $language }
    }
pack-theme =
    { $name ->
        [birds] الطيور
        [body] الجسم
        [clothes] الملابس
        [food] الطعام
        [garden] الحديقة
        [home] في البيت
        [jobs] المهن
        [music] الموسيقى
        [ocean] المحيط
        [school] المدرسة
        [space] الفضاء
        [sports] الرياضة
        [travel] السفر
       *[animals] الحيوانات
    }

## The review of a finished game

review-swing = التخمين الحاسم كان { $guess }: تغيّر احتمال فوزك من { $before } إلى { $after }.
review-long-shot = التخمين الحاسم كان { $guess }: كان احتمال وجوده { $chance }.
review-narrowing = التخمين الحاسم كان { $guess }: قلّل عدد الكلمات المطابقة من { $before } إلى { $after }.
review-filling = التخمين الحاسم كان { $guess }: عدد الفراغات التي ملأها { $count }.
review-instead = كان الحلّال سيجرّب الحرف { $letter }.
review-unlucky = كان الحلّال سيجرّبه أيضًا.
review-heading =
    { $column ->
        [guess] التخمين
        [result] النتيجة
        [solver] الحلّال
        [before] قبل
        [yours] حرفك
        [theirs] الأفضل
       *[after] بعد
    }
review-note =
    { $kind ->
        [words] «قبل» و«بعد» هما عدد الكلمات التي بقيت ممكنة.
        [hitting] «حرفك» و«الأفضل» هما احتمال وجود حرفك واحتمال وجود حرف الحلّال.
       *[winning] «قبل» و«بعد» هما فرص الفوز عند اللعب بطريقة الحلّال.
    }
review-outcome =
    { $hit ->
        [yes] صواب
       *[no] خطأ
    }

## Hints

hint = لنجرّب الحرف { $letter }. { $reason }
hint-bare = لنجرّب الحرف { $letter }.
reason-only = هناك إجابة مناسبة واحدة فقط، وفيها الحرف { $letter }.
reason-in-all = الحرف { $letter } موجود في كل إجابة مناسبة، فهو مضمون.
reason-in-most = الحرف { $letter } موجود في { $holders } من أصل { $matches } من الإجابات المناسبة، أكثر من أي حرف آخر.
reason-in-as-many = الحرف { $letter } موجود في { $holders } من أصل { $matches } من الإجابات المناسبة، ولا يتفوّق عليه أي حرف.
reason-in-fewer = الحرف { $letter } موجود في { $holders } من أصل { $matches } من الإجابات المناسبة. الحرف { $commoner } موجود في عدد أكبر، لكن { $letter } أفضل على المدى البعيد.
reason-nothing-likely = لا يبدو أي حرف متبقٍّ مرجَّحًا، فلنجرّب الحرف { $letter }.
reason-estimated =
    { $grounds ->
        [blend] بحسب الإجابات المناسبة وطريقة كتابة الكلمات، { likelihood }
        [list] بحسب طريقة كتابة كلمات القائمة، { likelihood }
        [phrases] بحسب الكلمات التي قد تملأ الفراغات، { likelihood }
       *[spelling] بحسب طريقة كتابة الكلمات، { likelihood }
    }
likelihood = احتمال وجود الحرف { $letter } نحو { $percent }%.
outlook-sure = بأفضل لعب من الآن، فوزك مضمون.
outlook-wins = اللعب الجيد من الآن يحقق الفوز في { $percent }% من المرات.
outlook-dodged = ما زال بإمكان الكلمة أن تفلت منك.
outlook-no-misses = باللعب الجيد من الآن يمكن تجنّب أي خطأ آخر.
outlook-few-misses = باللعب الجيد من الآن ستكون الأخطاء نادرة.
outlook-misses = باللعب الجيد من الآن، متوسط الأخطاء الإضافية { $whole }.{ $tenths }.

## The reverse game, in which the computer guesses

reverse-guess = أخمّن الحرف { $letter }. أين هو؟
reverse-doubt = لا أعرف كلمة تناسب ردودك. إن كانت كلها صحيحة، فسأعتمد على طريقة كتابة الكلمات.
reverse-fits = الإجابة { $word } تناسب كل ردودك. أحسنت!
reverse-misplaced = ردّك عن الحرف { $letter } لا يناسب { $word }.
reply-shape = يُرجى كتابة عدد الحروف، حتى { $most }: مثلًا 5 لكلمة، أو 3 4 لعبارة.
reply-taken = أخبرتني أن الحرف { $shown } هناك، فلا مكان للحرف { $guess }. يمكنك التراجع عن ردّ خاطئ.
reply-no-letter-there = هذا ليس موضعًا لحرف.
reply-no-such-place = لا يوجد موضع رقمه { $place }: عدد حروف كلمتك { $count }.
reply-unclear = يُرجى كتابة مواضع الحرف { $letter }، مثل 1 3، أو كتابة no إن لم يكن موجودًا.
reply-moved = ليس هذا ما أخبرتني به عن الحرف { $letter }. يمكنك التراجع عن ردّ خاطئ.
reply-not-guessed = لم أخمّن الحرف { $letter } بعد، فيُرجى عدم كتابته.
reply-misfit = الإجابة { $word } لا تناسب اللوحة.

## For a screen reader

spoken-empty = لوحة فارغة.
spoken-blank = فراغ
spoken-place =
    { $first ->
        [yes] { $word }
       *[no] الكلمة التالية، { $word }
    }
spoken-bare-word = عدد الحروف { $count }، وكلها فراغات.
spoken-word = عدد الحروف { $count }: { $cells }.
figure-happy =
    { $figure ->
        [snowman] اختبأت الشمس، وصار لرجل الثلج صديق صغير.
        [balloons] البالونات تحمل الدب فوق قوس قزح.
        [flower] تتفتّح الزهرة تحت قوس قزح، وبجانبها نبتتان صغيرتان.
       *[gallows] تحرّرت الفزّاعة، وها هي تقفز فرحًا.
    }
figure-whole =
    { $figure ->
        [snowman] رجل الثلج كامل، وعلى ذراعه عصفور.
       *[gallows] اكتملت الفزّاعة.
    }
figure-bare =
    { $figure ->
        [snowman] ذاب رجل الثلج.
        [balloons] ودّع الدب آخر بالوناته.
        [flower] سقطت آخر بتلة من الزهرة.
       *[gallows] المشنقة فارغة.
    }
figure-left =
    { $figure ->
        [flower] البتلات المتبقية في الزهرة: { $count }.
       *[balloons] البالونات المتبقية مع الدب: { $count }.
    }
figure-gained =
    { $count ->
        [0] لم تكسب الفزّاعة { figure-parts }.
       *[other] كسبت الفزّاعة { figure-parts }.
    }
figure-lost =
    { $count ->
        [0] لم تفقد الفزّاعة { figure-parts }.
       *[other] فقدت الفزّاعة { figure-parts }.
    }
figure-melted =
    { $count ->
        [0] لم يفقد رجل الثلج { figure-parts }.
       *[other] فقد رجل الثلج { figure-parts }.
    }
figure-parts =
    { $count ->
        [0] شيئًا آخر
        [1] { $first }
        [2] { $first } و{ $last }
       *[other] كل شيء من { $first } إلى { $last }
    }
figure-part =
    { $part ->
        [base] القاعدة
        [body] الجسم
        [buttons] الأزرار
        [eyes] العينين
        [hat] القبعة
        [head] الرأس
        [left-arm] الذراع اليسرى
        [left-boot] الحذاء الأيسر
        [left-hand] اليد اليسرى
        [left-leg] الساق اليسرى
        [middle] البطن
        [nose] الأنف
        [right-arm] الذراع اليمنى
        [right-boot] الحذاء الأيمن
        [right-hand] اليد اليمنى
        [right-leg] الساق اليمنى
        [robin] العصفور
        [scarf] الوشاح
        [smile] الابتسامة
       *[other] { $part }
    }

## The solver: `blanks solve`, and its page

board-too-long = اللوحة طويلة جدًا. أقصى عدد للحروف: { $most }.
board-control = في اللوحة رمز تحكّم. يُرجى استخدام الحروف، والرمز _ للفراغات.
board-not-a-letter = الرمز { $sign } ليس حرفًا، فلا يمكن أن يكون تخمينًا خاطئًا.
board-no-letters = ليس في اللوحة حروف أو فراغات. يُرجى كتابتها هكذا: or_n_e.
board-contradiction = الحرف { $letter } موجود على اللوحة وبين الحروف الخاطئة. يُرجى حذفه من أحد المكانين.
solver-fitting =
    { $answers ->
        [none] { solver-matches }.
        [composed] { solver-matches }. الإجابات الأرجح:
        [some] { solver-matches }. أرجح { $shown } منها:
       *[all] { solver-matches }، وهي:
    }
solver-matches =
    { $matches ->
        [0] لا شيء في القائمة يناسب اللوحة
       *[other]
            { $composed ->
                [yes] عدد العناصر المناسبة في القائمة { $matches }
               *[no] عدد الكلمات المناسبة { $matches }
            }
    }
solver-composed = بالتركيب كلمةً كلمة:
solver-oversight = هل هو { $answer }؟ هذا أرجح بكثير، لكنه يحتاج إلى الحرف { $letter } في فراغ أيضًا. الحرف الصحيح يظهر في كل مواضعه، فراجع اللوحة.
solver-full = اللوحة مكتملة، فلم يبقَ ما نخمّنه.
solver-all-tried = جُرِّبت كل الحروف.
solver-foreign = ليس في هذه القائمة أي حرف من حروف اللوحة. يُرجى اختيار غيرها من «{ label-words-from }».
solver-slight = <1%
solver-off = الحلّال متوقف ما دامت هناك حصة أو مسابقة مفتوحة، إلا إذا سمح به المضيف.
label-title-solver = الحلّال · Blanks
label-solver = الحلّال
label-solver-link = حيّرك لغز؟ الحلّال يساعدك
label-solver-board = اللوحة، مع _ لكل فراغ
label-solver-wrong = الحروف الخاطئة
label-solver-tiles = المربعات
label-solver-tile = الكلمة { $word }، الموضع { $place }: { $text }
label-solver-tile-blank = فراغ
label-solver-add-blank = + فراغ
label-solver-add-word = + كلمة
label-solver-remove = حذف
label-solver-blank-out = تفريغ
label-solver-clear = لوحة جديدة
label-solver-begin = يمكنك كتابة اللوحة، أو بناؤها بالزر «{ label-solver-add-blank }».
label-solver-tap-tile = يمكنك لمس مربع لملئه، أو لمس حرف كان خاطئًا.
label-solver-tap-letter = والآن يمكنك لمس حرفه، أو مربعات أخرى.
label-solver-try = لنجرّب { $letter }
label-solver-best = أفضل حرف
label-solver-answers = الإجابات
label-solver-words = كلمةً كلمة
label-solver-words-note = اختيار كلمة يثبّتها، واختيارها ثانيةً يلغي التثبيت.
label-solver-word = الكلمة { $word }
label-solver-letters = احتمال وجود كل حرف
label-solver-switch = السماح بالحلّال أثناء الحصص والمسابقات
label-solver-barred = استخدام الحلّال متاح لك فقط ما دامت هناك حصة أو مسابقة مفتوحة.
label-solver-allowed = يمكن للتلاميذ واللاعبين استخدامه أيضًا، إلى أن يُعاد تشغيل Blanks.

## The game show: what the host says

part-toss-up = لغز السرعة على { $amount }
part-round = الجولة { $number } من { $rounds }
part-final = الجولة { $number }: الدورة الأخيرة
part-tie-break = جولة كسر التعادل
part-bonus = جولة المكافأة
said-welcome = أهلًا بكم في { label-show-name }!
said-began = { $part }.
said-category = { $part }. الفئة: { $category }{ full-stop }
said-spun = { $name }: توقفت العجلة عند { $amount }.
said-lose-a-turn = { $name }: توقفت العجلة عند «ضياع الدور».
said-bankrupt =
    { $lost ->
        [0] { $name }: إفلاس، لكن لا رصيد يضيع.
       *[other] { $name }: إفلاس، والخسارة { $lost }!
    }
said-final-spin = الدورة الأخيرة للعجلة! الحرف الساكن يربح { $value }، وحروف العلة مجانية، وهذه آخر جولة.
said-bought = { $name }: شراء الحرف { $letter } مقابل { $price }.
said-called = اختيار { $name }: الحرف { $letter }.
said-found =
    { $paid ->
        [0]
            { $count ->
                [1] يظهر الحرف { $letter } مرة واحدة.
                [2] يظهر الحرف { $letter } مرتين.
               *[other] مرات ظهور الحرف { $letter }: { $count }.
            }
       *[other]
            { $count ->
                [1] يظهر الحرف { $letter } مرة واحدة، والربح { $paid }.
                [2] يظهر الحرف { $letter } مرتين، والربح { $paid }.
               *[other] مرات ظهور الحرف { $letter }: { $count }، والربح { $paid }.
            }
    }
said-absent = الحرف { $letter } غير موجود.
said-repeated = سبق اختيار الحرف { $letter }.
said-only-vowels = لم تبقَ إلا حروف العلة.
said-no-vowels = لم تبقَ حروف علة.
said-free-vowels = حاول الجميع، فصارت حروف العلة مجانية.
said-buzzed = رنّ جرس { $name }!
said-wrong = إجابة { $name }: «{ $answer }». ليست صحيحة.
said-wrong-aloud = إجابة { $name } ليست صحيحة.
said-locked-out = { $name } خارج هذا اللغز.
said-passed = { $name }: تمرير الدور.
said-time-up = انتهى وقت { $name }.
said-solved = إجابة صحيحة من { $name }: «{ $answer }»، والربح { $paid }!
said-unsolved = لم يحلّه أحد. الإجابة هي «{ $answer }».
said-prize-lost = الإجابة هي «{ $answer }». وكان في الظرف { $prize }.
said-given = سُحب ظرف { $name }، والحروف الممنوحة: { $letters }.
said-picked = اختيار { $name }: { $letters }.
said-turned =
    { $count ->
        [0] لا يوجد أي منها.
       *[other] المربعات التي انكشفت: { $count }.
    }
said-lot = لم يبقَ لغز لكسر التعادل، فجاءت القرعة لصالح { $name }، والربح { $paid }.
said-corrected = بعد تصحيح المضيف، صار رصيد { $name } { $total }.
said-undone = تراجع المضيف عن الحركة الأخيرة.
said-replaced = بدّل المضيف اللغز.
said-meanwhile = اختيارات { $name }: { $letters }، والرصيد { $amount }.
said-won = الفوز بالمسابقة من نصيب { $name }، برصيد { $total }!
said-rematch = مباراة إعادة بعبارات جديدة!
said-evening = نتائج الأمسية حتى الآن.
said-standing = { $name }: { $total }.

## The game show: what it is waiting for

prompt-waiting = بانتظار أن يبدأ المضيف.
prompt-locked-out = في انتظار الهواتف، أو إخلاء مقاعدها.
prompt-coming-up = بعد قليل: { $part }.
prompt-buzz = عرفتم الإجابة؟ اضغطوا الجرس!
prompt-over = وبهذا تنتهي المسابقة.
prompt-ended = انتهت هذه المسابقة.
ask-envelope = أمام { $name } فرصة للفوز بجائزة مخفية.
ask-thought = { $name } في لحظة تفكير.
ask-choice =
    { $spin ->
        [yes] { $name }، تدوير العجلة أم الحل؟
       *[no] { $name }، الحل أم تمرير الدور؟
    }
ask-choice-with-vowel =
    { $spin ->
        [yes]
            { $price ->
                [0] { $name }، تدوير العجلة أم حرف علة مجاني أم الحل؟
               *[other] { $name }، تدوير العجلة أم شراء حرف علة أم الحل؟
            }
       *[no]
            { $price ->
                [0] { $name }، حرف علة مجاني أم الحل؟
               *[other] { $name }، شراء حرف علة أم الحل؟
            }
    }
ask-consonant = { $name }، دورك لاختيار حرف ساكن بقيمة { $amount }.
ask-letter = { $name }، دورك لاختيار حرف. الحرف الساكن يربح { $amount }.
ask-picks = { $name }، دورك لاختيار { $picks }.
ask-guesses = { $name }، حان وقت الحل! المحاولات بلا حدود.
ask-answer = { $name }، ما إجابتك؟
picks =
    { $vowels ->
        [0] { consonants }
       *[other]
            { $consonants ->
                [0] حرف علة واحد
               *[other] { consonants } وحرف علة واحد
            }
    }
consonants =
    { $consonants ->
        [zero] { $consonants } حرف ساكن
        [one] حرف ساكن واحد
        [two] حرفين ساكنين
        [few] { $consonants } حروف ساكنة
        [many] { $consonants } حرفًا ساكنًا
       *[other] { $consonants } حرف ساكن
    }

## The game show: what cannot be done

show-not-now = لا يمكن فعل ذلك الآن.
show-not-your-turn = يُرجى الانتظار: هذا دور { $name }.
show-host-only = هذا متاح للمضيف فقط.
show-locked-out = { $name } خارج لغز السرعة هذا.
show-paused = المسابقة متوقفة مؤقتًا.
show-over = انتهت المسابقة.
show-no-such-seat = هذا اللاعب غير موجود.
show-not-a-letter = يُرجى اختيار حرف واحد.
show-no-such-key = الحرف { $letter } ليس من أبجدية هذه المسابقة. يُرجى التحقق من لغة لوحة المفاتيح.
show-spin-first = يُرجى تدوير العجلة قبل اختيار حرف ساكن.
show-consonant-needed = دارت العجلة، فيُرجى اختيار حرف ساكن.
show-letter-first = يُرجى اختيار حرف أولًا.
show-only-vowels = لم تبقَ إلا حروف العلة، فلا داعي لتدوير العجلة.
show-no-vowels = لم تبقَ حروف علة للشراء.
show-cannot-afford = ثمن حرف العلة { $price } من رصيد هذه الجولة.
show-already-picked = الحرف { $letter } لديك بالفعل. يُرجى اختيار حرف آخر.
show-wrong-picks = يُرجى اختيار { $picks }.
show-empty-answer = يُرجى كتابة الإجابة كاملة.
show-nothing-to-undo = لا يوجد ما يمكن التراجع عنه.
show-take-a-seat = يُرجى اختيار مقعد أولًا.
show-seat-taken = هناك هاتف آخر يلعب باسم { $name }.
show-keep-your-seat = بدأت المسابقة، فيُرجى البقاء في مقعدك.

## Rooms

room-closed = أُغلقت هذه الغرفة.
room-shut = لا يسمح المضيف بدخول أحد آخر. يُرجى طلب فتح الباب.
room-full = عذرًا، هذه الغرفة ممتلئة.
room-no-nickname = يُرجى كتابة اسم مستعار.
room-nickname-taken = هذا الاسم مستخدم هنا. يُرجى اختيار اسم آخر.
class-waiting = بانتظار التلاميذ
class-count = التلاميذ: { $pupils }، المنتهون: { $finished }
class-ended = انتهت الحصة. { class-count }
too-many-teams = أقصى عدد للفرق: { $most }.

## Homework, and links that carry their own words

homework-solved = تم حل: { $solved } من { $size }
homework-first-time = من أول محاولة: { $first_time } من { $size }
homework-missed = للتدريب: { $missed }
homework-typed = ما كُتب لكلمة { $word }: { $typed }
homework-typed-and-more = ما كُتب لكلمة { $word }: { $typed } (إجابات أخرى غير معروضة: { $more })
link-cut-off = هذا الرابط أو الملف ناقص أو معدَّل. يُرجى نسخه كاملًا أو طلبه من جديد.
link-foreign = ليس في هذا الرابط ما يستطيع Blanks تشغيله. يُرجى طلبه من جديد.
link-later = أُنشئ هذا بإصدار أحدث من Blanks. يُرجى فتحه بذلك الإصدار.
needs-the-program = اللعب على عدة أجهزة يحتاج إلى برنامج Blanks الذي يربط بينها: يُرجى تثبيته كما يشرح ملف README، ثم تشغيل «blanks serve --lan». ومن هذه الصفحة، يعطي الزر «Send home» كل تلميذ قائمة يلعبها وحده.

## Worksheets

sheet-untitled = ألغاز الكلمات
sheet-name = الاسم
sheet-date = التاريخ
sheet-version = النموذج { $letter }
sheet-bank = بنك الكلمات
sheet-key = مفتاح الإجابات
sheet-task =
    { $clues ->
        [yes]
            { $bank ->
                [yes] أملأ المربعات الفارغة بالاستعانة بالأدلة وبنك الكلمات.
               *[no] أملأ المربعات الفارغة بالاستعانة بالأدلة.
            }
       *[no]
            { $bank ->
                [yes] أملأ المربعات الفارغة بالاستعانة ببنك الكلمات.
               *[no] أملأ المربعات الفارغة.
            }
    }
sheet-note =
    { $whole ->
        [yes] { sheet-puzzles }. أُعدّت باستخدام Blanks، رقم التوليد { $seed }.
       *[no] { sheet-puzzles } من قائمة تضم { $all }. أُعدّت باستخدام Blanks، رقم التوليد { $seed }.
    }
sheet-puzzles = عدد الألغاز: { $count }
sheet-spelling = الإملاء
sheet-cover-task = أنظر إلى الكلمة، ثم أغطّيها، ثم أكتبها، ثم أتحقّق منها.
sheet-look = أنظر
sheet-write = أغطّي وأكتب
sheet-teachers-copy = نسخة المعلّم
sheet-read-out = يُرجى نطق الرقم والكلمة، ثم قراءة جملتها، ثم نطق الكلمة مرة أخرى.
sheet-withheld = إذا كانت الجملة تكشف كلمة أخرى من هذا الاختبار، فلا يظهر للتلاميذ إلا سطر فارغ.
sheet-first = الكلمات من 1 إلى { $count } من أصل { $all }.

## A text that is too long

field-too-long =
    { $field ->
        [nickname] أقصى عدد لحروف الاسم المستعار: { $most }.
        [teams] أقصى عدد لحروف اسم الفريق: { $most }.
        [clue] أقصى عدد لحروف الدليل: { $most }.
        [name] أقصى عدد لحروف اسم القائمة: { $most }.
       *[answer] أقصى عدد لحروف الإجابة: { $most }.
    }

## Requests that come to nothing

error-moved-on = تقدّمت اللعبة إلى خطوة أخرى.
error-host-only = هذا للمضيف فقط. إن كنت المضيف، فيُرجى فتح الرابط الذي عرضه الأمر «blanks serve».
error-storage = عذرًا، لم ينجح ذلك. السبب مذكور في الطرفية على جهاز المضيف.
error-no-list = هذه القائمة غير موجودة. ربما حُذفت.
error-no-sitting = هذه اللعبة لم تعد موجودة. يُرجى بدء لعبة أخرى.
error-no-challenge = هذا التحدي غير موجود. يُرجى طلب رابط جديد.
error-no-room = هذه الغرفة غير موجودة. ربما حُذفت.
error-no-code = لا توجد غرفة بهذا الرمز. يُرجى التحقق منه والمحاولة مرة أخرى.
error-no-seat = لم تعد لك مشاركة في هذه الغرفة. يُرجى الانضمام من جديد.
error-damaged-game = هذه اللعبة تالفة ولا يمكن متابعتها. يُرجى بدء لعبة أخرى.
error-too-many = المحاولات كثيرة جدًا. يُرجى الانتظار قليلًا.
error-too-slow = استغرق ذلك وقتًا طويلًا. يُرجى المحاولة مرة أخرى.
error-wrong-address = يُرجى استخدام العنوان الظاهر على شاشة المضيف، أو عنوان عرضه الأمر «blanks serve».
error-not-shared = لا يسمح المضيف بانضمام أجهزة أخرى الآن. يُرجى طلب تفعيل ذلك.
error-not-public = هذا العنوان للانضمام إلى غرفة فقط. يُرجى استعمال دعوة المضيف.

## Every page

page-home-link = Blanks: الرئيسية
page-language = لغة هذه الصفحة
page-translated = هذه الترجمة كتبها نموذج لغوي.
page-needs-scripts = يحتاج Blanks إلى JavaScript. يُرجى تفعيلها.
page-too-old = هذا المتصفح أقدم مما يحتاجه Blanks، فقد لا تعمل الصفحة. يُرجى تحديثه، أو استخدام Safari 15.4 أو Chrome 100 أو Firefox 115 أو ما هو أحدث.
page-refused = لا يستجيب Blanks على هذا العنوان

## The pages' own labels. A page fills their gaps, so none may have a plural.

label-title-home = Blanks
label-title-play = اللعب · Blanks
label-title-projector = جهاز العرض · Blanks
label-title-class = الحصة · Blanks
label-title-join = الانضمام · Blanks
label-title-pupil = كلماتك · Blanks
label-title-stage = { label-show-name }
label-title-podium = منصّتك · Blanks
label-title-missing = الصفحة غير موجودة · Blanks
label-sorry = عذرًا!
label-go-home = إلى الرئيسية
label-try-again = محاولة أخرى
label-missing-heading = لم نجد إلا فراغًا
label-missing = لا توجد صفحة على هذا العنوان.
label-unreachable = تعذّر الوصول إلى Blanks. هل ما زال يعمل؟
label-failed = لم ينجح ذلك.
label-let-others-join = السماح بانضمام أجهزة أخرى
label-address-to-share = عنوان للمشاركة
label-switch-is-off = اللعب متاح حاليًا على هذا الحاسوب فقط.
label-switch-is-on = إذا سأل جدار الحماية، فيُرجى السماح لبرنامج Blanks. يجب أن تكون الأجهزة على الشبكة نفسها.
label-switch-resumed = كانت أجهزة أخرى تلعب قبل إعادة تشغيل Blanks، لذا يمكنها الانضمام من جديد.
label-locked-out = لأجهزة أخرى مقاعد هنا، لكنها لا تستطيع الانضمام منذ إعادة تشغيل Blanks.
label-no-network = هذا الحاسوب غير متصل بأي شبكة. يُرجى وصله بشبكة Wi-Fi أو بنقطة اتصال.
label-link-only-here = يعمل هذا الرابط حاليًا على هذا الحاسوب فقط. لاستخدام جهاز آخر، يمكن للمضيف السماح بانضمامه من الصفحة الرئيسية، ثم يلزم إنشاء الرابط من جديد.
label-reconnecting = جارٍ إعادة الاتصال…
label-unsaved = توقّف الحفظ، ويحتفظ Blanks بكل شيء في الذاكرة إلى أن يتمكن من الحفظ مجددًا. يُرجى إبقاؤه يعمل؛ السبب مذكور في الطرفية.
label-close = إغلاق
label-cancel = إلغاء
label-copy = نسخ
label-copied = تم النسخ
label-copy-by-hand = تم التحديد: يمكنك نسخه الآن

## Labels: choosing a game

label-home-heading = Blanks: ألعاب تخمين الحروف
label-teach-heading = تدريس
label-teach = يكفي لصق قائمة للّعب بها على جهاز العرض أو الأجهزة اللوحية أو الورق.
label-file-teach = يكفي لصق قائمة للّعب بها على جهاز العرض أو طباعتها أو إرسالها إلى البيت.
label-this-computer = هذا الحاسوب
label-about-show = مسابقة من تقديمك: العجلة على التلفاز، والهواتف هي الأجراس.
label-file-about-show = مسابقة من تقديمك على شاشة واحدة، مع عجلة ولاعبين آليين.
label-have-a-code = هل لديك رمز غرفة؟
label-play = هيّا نلعب
label-mode-hangman = الرجل المشنوق
label-mode-puzzle = لغز العبارة
label-mode-daily = كلمة اليوم
label-mode-daily_phrase = عبارة اليوم
label-mode-run = ماراثون
label-mode-evil = المشنوق الماكر
label-mode-reverse = المشنوق المعكوس
label-mode-practice = تدريب
label-mode-challenge = تحدٍّ من صديق
label-mode-projector = جهاز العرض
label-about-hangman = عليك إيجاد الكلمة قبل نفاد الأخطاء المسموح بها.
label-about-puzzle = عليك كشف عبارة بأقل عدد من التخمينات.
label-today = اليوم
label-about-daily = كلمة واحدة كل يوم، هي نفسها للجميع.
label-about-par = الهدف هو النتيجة التي يحققها لاعب جيد.
label-about-run = كلمة بعد كلمة برصيد واحد من الأخطاء. إن كانت أخطاؤك أقل من الهدف، زاد رصيدك واحدًا.
label-go-on = متابعة
label-in-english = بالإنجليزية
label-your-days = أيامك
label-earlier-month = الشهر السابق
label-later-month = الشهر التالي
label-word-solved = تم حل الكلمة
label-word-unsolved = لم يتم حل الكلمة
label-phrase-solved = تم حل العبارة
label-phrase-unsolved = لم يتم حل العبارة
label-pick-a-theme = اختيار موضوع
label-picture-packs = أدلة مصوّرة بلغات كثيرة
label-challenge = تحدّي صديق
label-challenge-secret = كلمتك أو عبارتك السرية
label-challenge-make = إنشاء رابط
label-challenge-send = يمكنك إرسال هذا الرابط، فهو لا يكشف شيئًا.
label-challenge-copy = نسخ الرابط
label-optional-clue = دليل، إن أردت
label-language = اللغة
label-language-not-set = غير محددة
label-change-game = تغيير اللعبة
label-game = اللعبة
label-words-from = مصدر الكلمات
label-group-saved = قوائمك
label-group-words = كلمات وعبارات
label-group-themes = مواضيع
label-group-pictures = صور
label-misses-allowed = الأخطاء المسموح بها
label-show-clues = إظهار الأدلة
label-clues-always = دائمًا
label-clues-ask = عندما أطلب
label-clues-never = أبدًا
label-difficulty = الصعوبة
label-difficulty-any = أي مستوى
label-difficulty-easy = سهل
label-difficulty-medium = متوسط
label-difficulty-hard = صعب
label-figure = الرسم
label-figure-balloons = بالونات
label-figure-snowman = رجل الثلج
label-figure-flower = زهرة
label-figure-gallows = فزّاعة

## Labels: playing

label-letters = الحروف
label-key-hit = { $letter }، موجود
label-key-picked = { $letter }، تم اختياره
label-key-miss = { $letter }، غير موجود
label-pick-a-letter = لنختر حرفًا.
label-type-a-letter = كتابة حرف
label-not = ليس فيها
label-wrong-answers = الإجابات الخاطئة
label-waiting = بانتظار التنفيذ: { $moves }
label-not-played = كانت اللعبة قد تقدّمت، فلم يُنفَّذ هذا: { $moves }
label-your-secret = كلمتك السرية
label-your-move = حركتك
label-category = الفئة: { $category }.
label-clue-is = الدليل: { $clue }.
label-tally = { $tally }.
label-letter-or-answer = حرف أو الإجابة كاملة
label-know-the-answer = عرفت الإجابة؟
label-guess = تخمين
label-clue = دليل
label-hint = تلميح
label-give-up = استسلام
label-give-up-question = الاستسلام ورؤية الإجابة؟
label-give-up-yes = نعم، أستسلم
label-play-again = لعبة جديدة
label-new-run = ماراثون جديد
label-end-run = إنهاء الماراثون
label-end-run-question = إنهاء هذا الماراثون ورؤية الإجابة؟ عند مغادرة الصفحة فقط، يبقى محفوظًا.
label-end-run-yes = نعم، إنهاؤه
label-more-games = ألعاب أخرى
label-share = مشاركة نتيجتك
label-review = مراجعة
label-review-heading = تخميناتك بجانب تخمينات الحلّال
label-shape-note = للعبارة، يُكتب طول كل كلمة، مثل 3 4.
label-start = بدء
label-tap-places = يُرجى لمس كل موضع للحرف.
label-place = الموضع { $place }
label-there = هنا
label-not-there = غير موجود
label-take-back = تراجع
label-what-was-it = ماذا كانت الإجابة؟
label-tell-me = كشف الإجابة
label-teams = الفرق
label-show-the-answer = إظهار الإجابة
label-show-the-answer-question = إنهاء هذه الكلمة وإظهار الإجابة للجميع؟
label-show-the-answer-yes = نعم، إظهارها
label-undo = تراجع
label-redo = إعادة
label-next-word = الكلمة التالية
label-type-a-secret = كتابة كلمة سرية
label-retype = إعادة كتابة الكلمة السرية
label-retype-note = تبدأ هذه الكلمة من جديد، وتعود النقاط كما كانت قبلها.
label-in-order = لعب القائمة بالترتيب
label-full-screen = ملء الشاشة

## Labels: spelling, and words that are spoken

label-spell-it = لنكتب الكلمة كاملة.
label-your-spelling = كتابتك للكلمة
label-check = تحقّق
label-delete-letter = حذف حرف
label-key-shift = Shift، لكتابة حرف كبير
label-key-space = مسافة
label-key-apostrophe = فاصلة عليا
label-key-hyphen = شرطة
label-look-carefully = لننظر جيدًا. ستُغطّى الكلمة بعد قليل.
label-cover-it = تغطية الكلمة
label-look-again = نظرة أخرى
label-hear = استماع
label-slower = أبطأ
label-read-clue = قراءة الدليل
label-no-voice = ليس في هذا الجهاز صوت لهذه اللغة ({ $language })، فلا يمكنه النطق. ما زال بإمكانك اللعب.

## Labels: learning words, a test of them, and stars

label-step-learn = تعلّم
label-step-practise = تدريب
label-step-test = اختبار
label-steps = الخطوات
label-step-done = { $step }: تم
label-next-step = التالي: { $step }
label-done-so-far = تم إنجاز { $done } من { $size }
label-stop-here = يمكنك التوقف هنا، والمتابعة في يوم آخر.
label-more-words = ما زالت هناك كلمات أخرى.
label-look-then-cover = لننظر إلى الكلمة وننطقها، ثم نغطّيها.
label-hear-sentence = الجملة
label-covered = الكلمة مغطّاة.
label-you-wrote = ما كتبته
label-word-is = الكلمة هي
label-letters-lacking = حروف ناقصة: { $letters }.
label-letters-extra = حروف زائدة: { $letters }.
label-word-number = الكلمة { $number }
label-test-type = لنكتب الكلمة. لديك محاولة واحدة.
label-test-listen = لنستمع، ثم نكتب. لديك محاولة واحدة.
label-test-teacher = لنستمع إلى المعلّم. لديك محاولة واحدة.
label-ask-teacher = هذا الجهاز لا يمكنه النطق. يُرجى طلب نطق الكلمة رقم { $number } من المعلّم.
label-skip-word = تخطّي
label-skip-word-question = تخطّي هذه الكلمة؟ لا يمكنك الرجوع إليها.
label-skip-word-yes = نعم، أتخطّاها
label-wait-for-teacher = انتهيت! لننتظر المعلّم.
label-test-over = انتهى الاختبار
label-your-words = كلماتك
label-spelt-right = صحيحة
label-skipped = تم تخطّيها
label-your-stars = نجومك
label-stars = النجوم: { $stars }
label-stars-before = من قبل
label-stars-now = هذه المرة
label-hand-in = تسليم الواجب
label-your-code = رمزك
label-code-note = يُرجى نسخ هذا الرمز في دفترك ليراه المعلّم.
label-message-note = أو يمكنك إرسال هذه الرسالة كاملة إلى المعلّم.
label-share-message = مشاركة
label-title-cards = تعلّم · Blanks
label-show-it = إظهار الكلمة
label-word-before = رجوع
label-cards-keys = يمكن التغطية والإظهار والمتابعة بجهاز التحكم أو بمفاتيح الأسهم.

## Labels: setting up the projector

label-about-projector = لعبة كبيرة واحدة لكل الحاضرين. لا تظهر أي إجابة حتى تنتهي لعبتها.
label-first-secret = أو البدء بكلمة سرية تُكتب دون أن تظهر
label-play-together = نلعب معًا
label-team-number = الفريق { $number }
label-team-names = الثعالب, الحيتان, الضفادع, الأسود, البوم, الفلامنغو
label-unseen-secret = الكلمة السرية، وستبقى مخفية
label-play-it = نلعب بها

## Labels: rooms and classes

label-join-a-room = الانضمام إلى غرفة
label-join-in = المشاركة
label-join = انضمام
label-room-code = رمز الغرفة
label-your-nickname = اسمك المستعار
label-carry-on = المتابعة باسم { $nickname }
label-tap-your-name = يُرجى لمس اسمك
label-not-listed = اسمي ليس هنا
label-name-in-use = سبق الانضمام باسم { $nickname }. هل كان ذلك منك؟
label-that-is-me = نعم، أنا
label-go-back = رجوع
label-claim-waiting = يُرجى طلب الإذن بالدخول من المعلّم أو المضيف. رقمك هو { $number }.
label-claim-refused = لم يُسمح لك بالدخول. يُرجى التحقق من اسمك.
label-claim-asks = طلب من { $nickname } للمتابعة على الجهاز الذي يعرض الرقم { $number }.
label-let-in = السماح بالدخول
label-refuse = رفض
label-someone-else = شخص آخر
label-room-language = اللغة للجميع
label-own-language = لغة كل جهاز
label-how-to-join = طريقة الانضمام
label-qr-code = رمز QR للانضمام
label-scan-this = امسحوا هذا الرمز، أو افتحوا { $address } واكتبوا
label-another-try = محاولة أخرى
label-solved = تم حل { $solved } من { $size }
label-well-done = أحسنت!
label-class-ended = انتهت هذه الحصة
label-class-results = النتائج مع الإجابات
label-end-class = إنهاء الحصة
label-end-class-question = إنهاء الحصة للجميع وإظهار النتائج؟
label-end-test-question = إنهاء الاختبار للجميع وإظهار نتائجهم لهم؟
label-test-words = الكلمات والنتائج (ليست للعرض على الشاشة)
label-end-class-yes = نعم، إنهاؤها
label-finished = اكتمل
label-so-far = { $solved } من { $size }
label-remove-pupil = إزالة { $nickname }
label-remove-pupil-question = إزالة { $nickname } مع النتائج؟
label-remove-pupil-yes = نعم، إزالة
label-close-door = إغلاق الباب
label-open-door = فتح الباب
label-door-shut = الباب مغلق، فلا يمكن لأحد جديد الانضمام.
label-same-device = على الجهاز نفسه مع { $names }
label-class-needs-program = لا يمكن لأجهزة التلاميذ الانضمام من هذه الصفحة. لإتاحة ذلك، يُرجى تثبيت برنامج Blanks كما يشرح ملف README، ثم تشغيل «blanks serve --lan».

## Labels: homework, and the one-file page

label-title-homework = الواجب المنزلي · Blanks
label-who-is-playing = من يلعب؟
label-your-name = اسمك
label-name-needed = يُرجى كتابة اسمك.
label-not-name = لست { $name }؟
label-unnamed-work = سبق أن بدأ أحدهم هذا الواجب على هذا الجهاز. هل كان ذلك أنت يا { $name }؟
label-not-me = لا، كان شخصًا آخر
label-earlier-work = على هذا الجهاز عملك السابق في هذا الواجب، لكن موقع مدرستك لا يعرض شيئًا منه. هل نتابع ذلك العمل؟
label-preview = هذه معاينة. لا يُحفظ أي شيء.
label-not-counted = فتح موقع مدرستك هذا الواجب للاطّلاع فقط، لذا لا يُحتسب عملك الآن.
label-attempt = المحاولة { $number }
label-how-it-went = نتائجك حتى الآن
label-see-summary = عرض ملخّصك
label-copy-summary = نسخ الملخّص
label-print = طباعة
label-start-again = البدء من جديد
label-start-again-question = البدء من جديد من أول كلمة؟ ستبقى هذه المحاولة في ملخّصك.
label-start-again-yes = نعم، من جديد
label-progress-unkept = هذا المتصفح لا يحفظ تقدّمك، فيُرجى الانتهاء قبل إغلاق الصفحة.
label-progress-offline = لا يوجد اتصال بالإنترنت، لذا قد لا يكون آخر عملك قد وصل إلى موقع مدرستك. عند عودة الاتصال، يُرجى فتح هذا الواجب مرة أخرى على هذا الجهاز.
label-progress-unsent = لم يستلم موقع مدرستك تقدّمك. يُرجى إبقاء هذه الصفحة مفتوحة، ونسخ الملخّص عند الانتهاء.
label-file-unsaved = هذا المتصفح لا يحفظ قوائمك وألعابك: مساحة التخزين ممتلئة أو معطّلة. ستبقى حتى إغلاق علامة التبويب هذه أو إعادة تحميلها، فيُرجى تنزيل أي قائمة تهمّك.
label-some-unreadable = بعض ما حُفظ في هذا المتصفح تالف، أو من إصدار أحدث من Blanks. تم تخطّيه دون حذفه.
label-one-screen = يلعب الجميع على هذه الشاشة. لاستخدام الهواتف أجراسًا، يُرجى تثبيت برنامج Blanks كما يشرح ملف README، ثم تشغيل «blanks serve --lan».
label-file-no-phone-note = تناوبوا على لوحة المفاتيح، أو المسوا الشاشة.
label-file-seat-no-phone = على هذه الشاشة
label-file-link-only-here = يعمل هذا الرابط حاليًا على هذا الحاسوب فقط. للّعب على جهاز آخر، يُرجى وضع هذه الصفحة على موقع ويب وإنشاء الرابط هناك.
label-file-unreachable = تعذّر تحميل جزء من Blanks. يُرجى التحقق من الاتصال والمحاولة مرة أخرى.
label-engine-stopped = عذرًا، لم يتمكن Blanks من فعل ذلك. لم يضع شيء مما حُفظ، فيُرجى المحاولة مرة أخرى.
label-download-page = تنزيل Blanks في ملف واحد
label-licences = التراخيص
label-works-offline = يعمل Blanks الآن على هذا الجهاز دون اتصال.
label-leave-question = مغادرة هذه الصفحة؟ تغييراتك غير محفوظة.

## Labels: the game show

label-show-name = مسابقة Blanks
label-start-the-show = بدء المسابقة
label-no-phone-note = من ليس معه هاتف يلعب على هذه الشاشة.
label-players = اللاعبون
label-in-the-audience = بين الجمهور
label-take-a-seat = اختيار مقعد
label-wrong-seat = ليس مقعدك؟ اختيار غيره
label-play-as = اللعب باسم { $name }
label-join-team = الانضمام إلى فريق { $name }
label-how-to-sit = للعب، يُرجى اختيار مقعد. لاستعادة مقعد من جهاز آخر، يُرجى الانضمام مجددًا بالاسم نفسه.
label-spin = تدوير
label-pass = تمرير
label-pass-question = تمرير الدور؟ لا توجد فرصة ثانية في جولة المكافأة.
label-pass-yes = نعم، تمرير
label-wait-for-the-wheel = ما زالت العجلة تدور، فلم يُنفَّذ هذا: { $moves }
label-not-your-move = لا يمكن اختيار حرف هنا الآن، فلم يُنفَّذ هذا: { $moves }
label-not-sent = انقطع الاتصال، فربما لم يُنفَّذ هذا: { $moves }
label-answer-cut-off = انتهى الدور قبل اكتمال إجابة { $name }، فلم تُحتسب.
label-solve = الحل
label-your-answer = إجابتك
label-vowel-price = حروف العلة: { $price }
label-buzz = الجرس!
label-buzz-for = الجرس: { $name }
label-banked = في الرصيد
label-amount-banked = { $amount } في الرصيد
label-amount-tonight = { $amount } في المجموع
label-seat-winner = المركز الأول
label-seat-to-play = الدور هنا
label-seat-locked-out = خارج اللغز
label-seat-computer = الحاسوب
label-seat-phone = الهاتف: { $nickname }
label-seat-no-phone = لا هاتف بعد
label-the-winner = المركز الأول
label-the-winner-is = والفوز من نصيب
label-wheel = العجلة.
label-wheel-shows = تشير العجلة إلى { $wedge }.
label-wheel-spinning = العجلة تدور.
label-round-and-round = تدور وتدور…
label-wedge-bankrupt = إفلاس
label-wedge-lose_a_turn = ضياع الدور
label-tile-turned = { $letter }: الكلمة { $word }، الحرف { $place }.
label-seconds-left = الثواني المتبقية: { $seconds }
label-ten-seconds-left = بقيت 10 ثوانٍ.

## Labels: the host's buttons on the stage

label-mute = كتم الصوت
label-open-desk = مكتب المضيف، مع الإجابات
label-another-show = مسابقة أخرى
label-hurry = تخطي حركات الحاسوب
label-rematch = مباراة إعادة
label-used-letters = المستعملة: { $letters }
label-home = الرئيسية
label-pause = إيقاف مؤقت
label-resume = متابعة
label-skip = تخطّي الانتظار
label-turn-a-tile = كشف مربع
label-final-spin = الدورة الأخيرة
label-final-spin-question = تدوير العجلة للمرة الأخيرة؟ ستكون هذه آخر جولة.
label-final-spin-yes = نعم، تدوير
label-final-spin-no-round = لا توجد جولة لإنهائها الآن.
label-final-spin-too-late = انتهت الجولة قبل الدورة الأخيرة، فلم تُنفَّذ.
label-final-spin-waits = ستأتي الدورة الأخيرة بعد هذه الحركة.
