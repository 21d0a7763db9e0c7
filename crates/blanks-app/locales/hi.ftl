### Hindi. Model-written from en.ftl, and not yet reviewed by a speaker.
### docs/translating.md says how to correct it.

language-name = हिन्दी
language-direction = ltr
language-separator = { "," }
two-sentences = { $first } { $second }
two-lines =
    { $first }
    { $second }
percentage = { $percent }%
full-stop =
    { $stopped ->
        [yes] { "" }
       *[no] { "।" }
    }

## Beginning a game

need-shape = कोई शब्द सोचें। उसमें कितने अक्षर हैं?
in-english = यह खेल अंग्रेज़ी में है।
nothing-to-draw = अगला शब्द चुनने के लिए कोई सूची नहीं है।
nothing-to-practise = अभ्यास के लिए कुछ नहीं है। यहाँ वे शब्द आते हैं जो आपसे हल न हों या जिनमें मदद लेनी पड़े।
secret-no-letters = इसमें बूझने के लिए कोई अक्षर नहीं है। कम से कम एक अक्षर लिखें।
secret-too-long = यह बहुत लंबा है। ज़्यादा से ज़्यादा { $most } अक्षर लिखें।

## Playing

news-guess =
    { $count ->
        [0] ओह, इसमें { $letter } नहीं है।
        [1] हाँ, { $letter } एक बार आता है।
        [2] हाँ, { $letter } दो बार आता है।
       *[other] हाँ, { $letter } { $count } बार आता है।
    }
news-wrong-answer = ओह, जवाब { $answer } नहीं है।
news-misspelt = पूरा सही नहीं है। आपके सही अक्षर अपनी जगह रहेंगे।
news-mispunctuated = अक्षर सही हैं। अपॉस्ट्रॉफ़ी, हाइफ़न और स्पेस जाँच लें।
news-no-capital = अक्षर सही हैं, पर इसमें कैपिटल अक्षर चाहिए।
news-right-answer = हाँ, यही है।
taken-back = वापस लिया: { $what }
taken-back-answer = जवाब वापस लिया गया।
matches =
    { $count ->
        [one] { NUMBER($count, useGrouping: "false") } शब्द मेल खाता है
       *[other] { NUMBER($count, useGrouping: "false") } शब्द मेल खाते हैं
    }
misses-left =
    { $count ->
        [one] { $count } गलती बाकी
       *[other] { $count } गलतियाँ बाकी
    }
tries-left =
    { $count ->
        [one] { $count } कोशिश बाकी
       *[other] { $count } कोशिशें बाकी
    }
guesses = { $count } अनुमान
team-standing =
    { $up ->
        [yes] { $name } की बारी: { points }।
       *[no] { $name }: { points }।
    }
points = { $score } अंक
pupil-first-time = पहली बार में सही: { $size } में से { $known }।
pupil-kept-going = आपने कोशिश जारी रखी, और { $more } और सही कर लिए।
pupil-learnt = सीखे हुए शब्द: { $size } में से { $solved }।
pupil-tested = सही लिखे शब्द: { $size } में से { $known }।
test-waiting = आपके जवाब जमा हो गए हैं। टेस्ट खत्म होने पर आपके अंक दिखेंगे।
refusal-blank = आपने कुछ नहीं लिखा। कोई अक्षर लिखें।
refusal-not-a-letter = यह अक्षर नहीं है। कोई अक्षर लिखें।
refusal-whole-word = कृपया पूरा शब्द लिखें।
refusal-other-script = { $letter } दूसरी लिपि का अक्षर है, इसलिए गलती नहीं गिनी गई। अपने कीबोर्ड की भाषा जाँचें।
refusal-repeated-hit = { $letter } आपको मिल चुका है। कोई और अक्षर आज़माएँ।
refusal-repeated-miss = आपने { $letter } पहले आज़माया था, वह इसमें नहीं है।
refusal-repeated-answer = आपने { $answer } पहले आज़माया था, वह जवाब नहीं है।
refusal-wrong-length = जवाब में अक्षरों की गिनती { $count } है, और इसमें { $typed }।
refusal-wrong-number = यह बोर्ड वाली संख्या नहीं है। फिर कोशिश करें।
refusal-not-the-phrase = यह सही वाक्यांश नहीं है। कोशिश जारी रखें।
refusal-inside-a-syllable = शब्दांश अपने पहले अक्षर से खुलता है। कोई व्यंजन आज़माएँ।
refusal-no-clue = इसके लिए कोई सुराग नहीं है।
refusal-no-hint = माफ़ करें, अभी कोई मदद नहीं मिल सकती।
refusal-no-help-in-a-run = मैराथन में मदद या सुराग नहीं मिलते।
refusal-nothing-to-take-back = वापस लेने के लिए कुछ नहीं है।
refusal-over = यह खेल खत्म हो चुका है।
refusal-not-now = खेल में इस समय ऐसा नहीं हो सकता।

## The end of a game

ending-won = आपकी जीत हुई! { ending-given-up }
ending-right = बिल्कुल सही! { ending-given-up }
ending-not-yet = अच्छी कोशिश! { ending-given-up }
ending-capital = इसे कैपिटल अक्षर के साथ लिखते हैं: { $word }
ending-lost = इस बार जीत नहीं मिली। { ending-given-up }
ending-given-up =
    { $phrase ->
        [yes] वाक्यांश था: { $answer }{ full-stop }
       *[no] शब्द था: { $answer }{ full-stop }
    }
ending-uncovered = वाह! आपने { guesses } में हल कर लिया।
ending-uncovered-slowly = हल हो गया। आपने { guesses } में हल किया।
ending-uncovered-forms = { ending-uncovered } { ending-given-up }
ending-computer-won =
    { $phrase ->
        [yes] मेरी जीत हुई! आपका वाक्यांश था: { $answer }{ full-stop }
       *[no] मेरी जीत हुई! आपका शब्द था: { $answer }{ full-stop }
    }
ending-computer-lost =
    { $phrase ->
        [yes] आपकी जीत हुई! आपके वाक्यांश ने मुझे हरा दिया।
       *[no] आपकी जीत हुई! आपके शब्द ने मुझे हरा दिया।
    }
ending-disproved = यह जीत नहीं है, क्योंकि आपका एक जवाब गलत था।
ending-meaning = { $answer }: { $meaning }{ full-stop }

## Par, which as in golf is what a good player would score; lower is better

par-misses =
    { $count ->
        [0] कोई गलती नहीं।
        [one] { $count } गलती।
       *[other] { $count } गलतियाँ।
    }
par =
    { $standing ->
        [under] लक्ष्य { $par } था, और आपने उससे बेहतर किया!
        [level] लक्ष्य { $par } था, और आपने उसकी बराबरी की।
        [helped] लक्ष्य { $par } था, पर मदद ली गई।
        [both-lost] इसमें अच्छे खिलाड़ी भी हार जाते।
       *[over] लक्ष्य { $par } था।
    }

## A run: word after word, on one stock of misses

run-leg =
    { $best ->
        [0] शब्द { $number } · लक्ष्य { $par }
       *[other] शब्द { $number } · लक्ष्य { $par } · रिकॉर्ड { $best }
    }
run-won-back = आपको एक गलती की छूट वापस मिली। अब { $count } बाकी।
run-over =
    { $count ->
        [0] मैराथन खत्म हुई।
        [one] मैराथन खत्म हुई। आपने { $count } शब्द हल किया।
       *[other] मैराथन खत्म हुई। आपने { $count } शब्द हल किए।
    }
run-new-best = यह आपका नया रिकॉर्ड है!
run-best = आपका रिकॉर्ड { $count } शब्द है।
run-left = शब्द { $number } से जारी रखें।

## The day's result, which is shared

day-heading = Blanks { $day }
day-line =
    { $phrase ->
        [yes] वाक्यांश: { $result } { $trail }
       *[no] शब्द: { $result } { $trail }
    }
day-result = { $result }, लक्ष्य { $par }
day-misses =
    { $count ->
        [0] कोई गलती नहीं
        [one] { $count } गलती
       *[other] { $count } गलतियाँ
    }
day-unsolved = हल नहीं हुआ
day-streak = लगातार: { $count } दिन

## The titles of the built-in packs

pack-title =
    { $kind ->
        [phrases] वाक्यांश · { $language }
        [pictures] तस्वीरें · { $language }
        [dictionary] शब्दकोश · { $language }
       *[words] रोज़ के शब्द · { $language }
    }
pack-theme =
    { $name ->
        [birds] पक्षी
        [body] शरीर
        [clothes] कपड़े
        [food] खाना
        [garden] बगीचा
        [home] घर में
        [jobs] पेशे
        [music] संगीत
        [ocean] समुद्र
        [school] स्कूल
        [space] अंतरिक्ष
        [sports] खेलकूद
        [travel] यात्रा
       *[animals] जानवर
    }

## The review of a finished game

review-swing = सबसे अहम अनुमान { $guess } था: आपके जीतने की संभावना { $before } से { $after } हो गई।
review-long-shot = सबसे अहम अनुमान { $guess } था: उसके होने की संभावना { $chance } थी।
review-narrowing = सबसे अहम अनुमान { $guess } था: उससे मेल खाने वाले शब्दों की संख्या { $before } से घटकर { $after } रह गई।
review-filling = सबसे अहम अनुमान { $guess } था। भरे गए खाने: { $count }।
review-instead = सॉल्वर { $letter } आज़माता।
review-unlucky = सॉल्वर भी यही आज़माता।
review-heading =
    { $column ->
        [guess] अनुमान
        [result] नतीजा
        [solver] सॉल्वर
        [before] पहले
        [yours] आपका
        [theirs] बेहतरीन
       *[after] बाद में
    }
review-note =
    { $kind ->
        [words] “पहले” और “बाद में” बताते हैं कि चुनने के लिए कितने शब्द बचे थे।
        [hitting] “आपका” और “बेहतरीन” बताते हैं कि आपके और सॉल्वर के अक्षर के होने की कितनी संभावना थी।
       *[winning] “पहले” और “बाद में” सॉल्वर की तरह खेलने पर जीत की संभावना बताते हैं।
    }
review-outcome =
    { $hit ->
        [yes] सही
       *[no] गलत
    }

## Hints

hint = { $letter } आज़माएँ। { $reason }
hint-bare = { $letter } आज़माएँ।
reason-only = सिर्फ़ एक जवाब मेल खाता है, और उसमें { $letter } है।
reason-in-all = { $letter } हर मेल खाते जवाब में है, इसलिए यह गलत नहीं हो सकता।
reason-in-most = मेल खाते { $matches } जवाबों में से { $holders } में { $letter } है, किसी भी दूसरे अक्षर से ज़्यादा।
reason-in-as-many = मेल खाते { $matches } जवाबों में से { $holders } में { $letter } है; कोई अक्षर इससे ज़्यादा में नहीं है।
reason-in-fewer = मेल खाते { $matches } जवाबों में से { $holders } में { $letter } है। { $commoner } ज़्यादा में है, पर आगे चलकर { $letter } बेहतर रहता है।
reason-nothing-likely = बचे अक्षरों में से किसी की खास संभावना नहीं है, तो { $letter } आज़माएँ।
reason-estimated =
    { $grounds ->
        [blend] मेल खाते जवाबों और शब्दों की वर्तनी के हिसाब से, { likelihood }
        [list] सूची के शब्दों की वर्तनी के हिसाब से, { likelihood }
        [phrases] खाली जगहों में आ सकने वाले शब्दों के हिसाब से, { likelihood }
       *[spelling] शब्दों की वर्तनी के हिसाब से, { likelihood }
    }
likelihood = { $letter } के होने की संभावना लगभग { $percent }% है।
outlook-sure = यहाँ से सबसे अच्छी चालें चलें, तो आपकी जीत पक्की है।
outlook-wins = यहाँ से अच्छा खेलने पर { $percent }% बार जीत मिलती है।
outlook-dodged = शब्द अब भी आपको चकमा दे सकता है।
outlook-no-misses = यहाँ से अच्छा खेलें, तो अब हर गलती से बचा जा सकता है।
outlook-few-misses = यहाँ से अच्छा खेलने पर शायद ही कोई और गलती होगी।
outlook-misses = यहाँ से अच्छा खेलने पर औसतन { $whole }.{ $tenths } गलतियाँ और होंगी।

## The reverse game, in which the computer guesses

reverse-guess = मेरा अनुमान है { $letter }। यह कहाँ है?
reverse-doubt = आपके जवाबों से मेल खाता कोई शब्द मुझे नहीं पता। अगर वे सब सही हैं, तो अब मेरे अनुमान वर्तनी के हिसाब से होंगे।
reverse-fits = { $word } आपके सभी जवाबों से मेल खाता है। बहुत खूब!
reverse-misplaced = { $letter } के बारे में आपका जवाब { $word } से मेल नहीं खाता।
reply-shape = अक्षरों की गिनती बताएँ, ज़्यादा से ज़्यादा { $most }: शब्द के लिए जैसे 5, या वाक्यांश के लिए 3 4।
reply-taken = आपने बताया था कि वहाँ { $shown } है, तो वहाँ { $guess } नहीं हो सकता। गलत जवाब वापस लिया जा सकता है।
reply-no-letter-there = वहाँ कोई अक्षर नहीं आता।
reply-no-such-place =
    { $count ->
        [one] स्थान { $place } है ही नहीं: आपके शब्द में { $count } अक्षर है।
       *[other] स्थान { $place } है ही नहीं: आपके शब्द में { $count } अक्षर हैं।
    }
reply-unclear = { $letter } के स्थान बताएँ, जैसे 1 3, या न हो तो no लिखें।
reply-moved = { $letter } के बारे में आपने कुछ और बताया था। गलत जवाब वापस लिया जा सकता है।
reply-not-guessed = मैंने अभी { $letter } का अनुमान नहीं लगाया है, इसलिए उसे न लिखें।
reply-misfit = { $word } बोर्ड से मेल नहीं खाता।

## For a screen reader

spoken-empty = खाली बोर्ड।
spoken-blank = खाली
spoken-place =
    { $first ->
        [yes] { $word }
       *[no] अगला शब्द, { $word }
    }
spoken-bare-word = { $count } अक्षर, सब खाली।
spoken-word = { $count } अक्षर: { $cells }।
figure-happy =
    { $figure ->
        [snowman] सूरज छिप गया है, और स्नोमैन को एक नन्हा दोस्त मिल गया है।
        [balloons] गुब्बारे भालू को इंद्रधनुष के ऊपर ले जा रहे हैं।
        [flower] इंद्रधनुष के नीचे फूल खिला है, साथ में दो नन्हे पौधे हैं।
       *[gallows] बिजूका आज़ाद है और खुशी से उछल रहा है।
    }
figure-whole =
    { $figure ->
        [snowman] स्नोमैन पूरा है, और उसकी बाँह पर एक चिड़िया बैठी है।
       *[gallows] बिजूका पूरा बन गया है।
    }
figure-bare =
    { $figure ->
        [snowman] स्नोमैन पिघल गया है।
        [balloons] भालू ने अपने आखिरी गुब्बारे को अलविदा कह दिया।
        [flower] फूल की आखिरी पंखुड़ी गिर गई है।
       *[gallows] खंभा खाली खड़ा है।
    }
figure-left =
    { $figure ->
        [flower]
            { $count ->
                [one] फूल में { $count } पंखुड़ी बची है।
               *[other] फूल में { $count } पंखुड़ियाँ बची हैं।
            }
       *[balloons]
            { $count ->
                [one] भालू के पास { $count } गुब्बारा बचा है।
               *[other] भालू के पास { $count } गुब्बारे बचे हैं।
            }
    }
figure-gained = बिजूका को मिले हिस्से: { figure-parts }।
figure-lost = बिजूका के खोए हिस्से: { figure-parts }।
figure-melted = स्नोमैन के खोए हिस्से: { figure-parts }।
figure-parts =
    { $count ->
        [0] और कोई नहीं
        [1] { $first }
        [2] { $first } और { $last }
       *[other] कई, जिनमें पहला है { $first } और आखिरी { $last }
    }
figure-part =
    { $part ->
        [base] निचला भाग
        [body] धड़
        [buttons] बटन
        [eyes] आँखें
        [hat] टोपी
        [head] सिर
        [left-arm] बाईं बाँह
        [left-boot] बायाँ जूता
        [left-hand] बायाँ हाथ
        [left-leg] बाईं टाँग
        [middle] पेट
        [nose] नाक
        [right-arm] दाईं बाँह
        [right-boot] दायाँ जूता
        [right-hand] दायाँ हाथ
        [right-leg] दाईं टाँग
        [robin] चिड़िया
        [scarf] मफ़लर
        [smile] मुस्कान
       *[other] { $part }
    }

## The solver: `blanks solve`, and its page

board-too-long = बोर्ड बहुत लंबा है। ज़्यादा से ज़्यादा { $most } अक्षर लिखें।
board-control = बोर्ड में एक कंट्रोल कैरेक्टर है। अक्षर लिखें, और खाली जगह के लिए _ लगाएँ।
board-not-a-letter = { $sign } अक्षर नहीं है, इसलिए यह गलत अनुमान नहीं हो सकता।
board-no-letters = बोर्ड में न अक्षर हैं, न खाली जगहें। इसे ऐसे लिखें: or_n_e।
board-contradiction = { $letter } बोर्ड पर भी है और गलत अक्षरों में भी। इसे किसी एक जगह से हटाएँ।
solver-fitting =
    { $answers ->
        [none] { solver-matches }।
        [composed] { solver-matches }। सबसे संभावित जवाब:
        [some] { solver-matches }। सबसे संभावित { $shown }:
       *[all] { solver-matches }:
    }
solver-matches =
    { $matches ->
        [0] सूची में कुछ भी मेल नहीं खाता
        [one]
            { $composed ->
                [yes] सूची का { $matches } जवाब मेल खाता है
               *[no] { $matches } शब्द मेल खाता है
            }
       *[other]
            { $composed ->
                [yes] सूची के { $matches } जवाब मेल खाते हैं
               *[no] { $matches } शब्द मेल खाते हैं
            }
    }
solver-composed = एक-एक शब्द जोड़कर:
solver-oversight = क्या यह { $answer } है? इसकी संभावना कहीं ज़्यादा है, पर तब { $letter } किसी खाली जगह में भी होगा। सही अक्षर हर जगह दिखता है, इसलिए बोर्ड जाँच लें।
solver-full = बोर्ड भर गया है, अब बूझने को कुछ नहीं है।
solver-all-tried = सभी अक्षर आज़माए जा चुके हैं।
solver-foreign = इस सूची में बोर्ड का कोई अक्षर नहीं है। “{ label-words-from }” में दूसरी सूची चुनें।
solver-slight = <1%
solver-off = कक्षा या शो के दौरान सॉल्वर बंद रहता है, जब तक होस्ट इसकी अनुमति न दें।
label-title-solver = सॉल्वर · Blanks
label-solver = सॉल्वर
label-solver-link = पहेली नहीं सुलझ रही? सॉल्वर से पूछें
label-solver-board = बोर्ड, हर खाली जगह के लिए _ के साथ
label-solver-wrong = गलत अक्षर
label-solver-tiles = खाने
label-solver-tile = शब्द { $word }, स्थान { $place }: { $text }
label-solver-tile-blank = खाली
label-solver-add-blank = + खाली
label-solver-add-word = + शब्द
label-solver-remove = हटाएँ
label-solver-blank-out = खाली करें
label-solver-clear = नया बोर्ड
label-solver-begin = बोर्ड लिखें, या “{ label-solver-add-blank }” दबाकर बनाएँ।
label-solver-tap-tile = भरने के लिए कोई खाना दबाएँ, या वह अक्षर दबाएँ जो गलत निकला।
label-solver-tap-letter = अब उसका अक्षर दबाएँ, या और खाने चुनें।
label-solver-try = { $letter } आज़माएँ
label-solver-best = सबसे अच्छा अक्षर
label-solver-answers = जवाब
label-solver-words = एक-एक शब्द
label-solver-words-note = शब्द पक्का करने के लिए उसे चुनें, और छोड़ने के लिए फिर से चुनें।
label-solver-word = शब्द { $word }
label-solver-letters = हर अक्षर के होने की संभावना
label-solver-switch = कक्षा और शो के दौरान सॉल्वर चलने दें
label-solver-barred = कक्षा या शो के दौरान सिर्फ़ आप सॉल्वर इस्तेमाल कर सकते हैं।
label-solver-allowed = Blanks के अगली बार शुरू होने तक विद्यार्थी और खिलाड़ी भी इसे इस्तेमाल कर सकते हैं।

## The game show: what the host says

part-toss-up = { $amount } का बज़र राउंड
part-round = { $rounds } में से राउंड { $number }
part-final = राउंड { $number }: आख़िरी स्पिन
part-tie-break = टाई-ब्रेकर
part-bonus = बोनस राउंड
said-welcome = { label-show-name } में आपका स्वागत है!
said-began = { $part }।
said-category = { $part }। श्रेणी: { $category }{ full-stop }
said-spun = { $name } ने चक्का घुमाया: { $amount }।
said-lose-a-turn = { $name } ने चक्का घुमाया: बारी गई।
said-bankrupt =
    { $lost ->
        [0] { $name } ने चक्का घुमाया: दिवालिया, पर खोने को कुछ नहीं था।
       *[other] { $name } ने चक्का घुमाया: दिवालिया! { $lost } का नुकसान!
    }
said-final-spin = आखिरी स्पिन! हर व्यंजन पर { $value }, स्वर मुफ़्त, और यह आखिरी राउंड है।
said-bought = { $name } ने { $price } में { $letter } खरीदा।
said-called = { $name } ने { $letter } चुना।
said-found =
    { $paid ->
        [0] { $letter } { $count } बार आता है।
       *[other] { $letter } { $count } बार आता है, इनाम { $paid }।
    }
said-absent = इसमें { $letter } नहीं है।
said-repeated = { $letter } पहले ही चुना जा चुका है।
said-only-vowels = अब सिर्फ़ स्वर बचे हैं।
said-no-vowels = अब कोई स्वर नहीं बचा।
said-free-vowels = सबने कोशिश कर ली, इसलिए अब स्वर मुफ़्त हैं।
said-buzzed = { $name } ने बज़र दबाया!
said-wrong = { $name } ने कहा “{ $answer }”। यह सही नहीं है।
said-wrong-aloud = { $name } ने जवाब दिया, पर वह सही नहीं है।
said-locked-out = { $name } अब इस पहेली से बाहर।
said-passed = { $name } ने पास किया।
said-time-up = { $name } का समय खत्म।
said-solved = { $name } ने “{ $answer }” बूझ लिया! खाते में { $paid } जमा!
said-unsolved = कोई नहीं बूझ पाया। जवाब था “{ $answer }”।
said-prize-lost = जवाब था “{ $answer }”। लिफ़ाफ़े में इनाम था { $prize }।
said-given = { $name } ने लिफ़ाफ़ा चुना, और ये अक्षर मिले: { $letters }।
said-picked = { $name } की पसंद: { $letters }।
said-turned =
    { $count ->
        [0] इनमें से कोई भी नहीं है।
        [one] इससे { $count } खाना खुला।
       *[other] इससे { $count } खाने खुले।
    }
said-lot = टाई तोड़ने के लिए कोई पहेली नहीं बची, इसलिए पर्ची से { $name } को { $paid } का इनाम मिला।
said-corrected = होस्ट के सुधार के बाद { $name } का कुल जोड़ { $total } है।
said-undone = होस्ट ने पिछली चाल वापस ली।
said-replaced = होस्ट ने पहेली बदल दी।
said-meanwhile = { $name } ने { $letters } चुने, और रकम { $amount } है।
said-won = { $name } ने { $total } के साथ शो जीत लिया!
said-rematch = नए वाक्यांशों के साथ फिर मुक़ाबला!
said-evening = अब तक की शाम।
said-standing = { $name }: { $total }।

## The game show: what it is waiting for

prompt-waiting = होस्ट के शुरू करने का इंतज़ार है।
prompt-locked-out = फ़ोनों का, या उनकी सीटें खाली होने का इंतज़ार है।
prompt-coming-up = आगे है: { $part }।
prompt-buzz = जवाब पता हो तो बज़र दबाएँ!
prompt-over = शो यहीं खत्म होता है।
prompt-ended = यह शो खत्म हो चुका है।
ask-envelope = { $name } के पास छिपा इनाम जीतने का मौका है।
ask-thought = { $name } का सोच-विचार जारी है।
ask-choice =
    { $spin ->
        [yes] { $name }, चक्का घुमाएँ या हल करें।
       *[no] { $name }, हल करें या पास करें।
    }
ask-choice-with-vowel =
    { $spin ->
        [yes]
            { $price ->
                [0] { $name }, चक्का घुमाएँ, मुफ़्त स्वर लें या हल करें।
               *[other] { $name }, चक्का घुमाएँ, स्वर खरीदें या हल करें।
            }
       *[no]
            { $price ->
                [0] { $name }, मुफ़्त स्वर लें या हल करें।
               *[other] { $name }, स्वर खरीदें या हल करें।
            }
    }
ask-consonant = { $name }, { $amount } के लिए एक व्यंजन चुनें।
ask-letter = { $name }, एक अक्षर चुनें। हर व्यंजन पर { $amount }।
ask-picks = { $name }, { $picks } चुनें।
ask-guesses = { $name }, हल करें! जितनी बार चाहें, अनुमान लगाएँ।
ask-answer = { $name }, आपका जवाब क्या है?
picks =
    { $vowels ->
        [0] { consonants }
       *[other]
            { $consonants ->
                [0] 1 स्वर
               *[other] { consonants } और 1 स्वर
            }
    }
consonants = { $consonants } व्यंजन

## The game show: what cannot be done

show-not-now = अभी ऐसा नहीं हो सकता।
show-not-your-turn = कृपया रुकें: अभी { $name } की बारी है।
show-host-only = यह सिर्फ़ होस्ट के लिए है।
show-locked-out = { $name } अब इस बज़र राउंड से बाहर।
show-paused = शो रुका हुआ है।
show-over = शो खत्म हो गया है।
show-no-such-seat = ऐसा कोई खिलाड़ी नहीं है।
show-not-a-letter = कृपया एक ही अक्षर चुनें।
show-no-such-key = { $letter } इस शो की वर्णमाला में नहीं है। अपने कीबोर्ड की भाषा जाँचें।
show-spin-first = व्यंजन चुनने से पहले चक्का घुमाएँ।
show-consonant-needed = आपने चक्का घुमा लिया है, अब व्यंजन चुनें।
show-letter-first = पहले कोई अक्षर चुनें।
show-only-vowels = सिर्फ़ स्वर बचे हैं, इसलिए चक्का घुमाने की ज़रूरत नहीं है।
show-no-vowels = खरीदने के लिए कोई स्वर नहीं बचा।
show-cannot-afford = एक स्वर की कीमत { $price } है, जो इसी राउंड की रकम से कटती है।
show-already-picked = { $letter } आपके पास पहले से है। कोई और अक्षर चुनें।
show-wrong-picks = कृपया { $picks } चुनें।
show-empty-answer = कृपया पूरा जवाब दें।
show-nothing-to-undo = वापस लेने के लिए कुछ नहीं है।
show-take-a-seat = पहले कोई सीट लें।
show-seat-taken = { $name } के लिए दूसरे फ़ोन से खेला जा रहा है।
show-keep-your-seat = शो शुरू हो चुका है, इसलिए अपनी सीट पर ही रहें।

## Rooms

room-closed = यह रूम बंद कर दिया गया है।
room-shut = होस्ट ने और लोगों का आना बंद कर रखा है। उनसे दरवाज़ा खोलने को कहें।
room-full = माफ़ करें, यह रूम भर चुका है।
room-no-nickname = कृपया कोई निकनेम लिखें।
room-nickname-taken = यह निकनेम यहाँ किसी और का है। कोई दूसरा चुनें।
class-waiting = विद्यार्थियों का इंतज़ार है
class-count = { $pupils } विद्यार्थी, { $finished } ने पूरा किया
class-ended = समाप्त: { class-count }
too-many-teams = ज़्यादा से ज़्यादा { $most } टीमें हो सकती हैं।

## Homework, and links that carry their own words

homework-solved = हल किए: { $size } में से { $solved }
homework-first-time = पहली कोशिश में: { $size } में से { $first_time }
homework-missed = अभ्यास के लिए: { $missed }
homework-typed = { $word } के लिए लिखा: { $typed }
homework-typed-and-more = { $word } के लिए लिखा: { $typed } (और जवाब जो दिखाए नहीं गए: { $more })
link-cut-off = यह लिंक या फ़ाइल अधूरी है या बदल गई है। इसे पूरा कॉपी करें, या दोबारा माँगें।
link-foreign = इस लिंक में Blanks में खेलने लायक कुछ नहीं है। इसे दोबारा माँगें।
link-later = यह Blanks के नए संस्करण से बना है। इसे उसी संस्करण में खोलें।
needs-the-program = कई डिवाइसों पर खेलने के लिए Blanks प्रोग्राम चाहिए, जो उन्हें आपस में जोड़ता है: README के अनुसार इसे इंस्टॉल करें और “blanks serve --lan” चलाएँ। इस पेज से “Send home” हर विद्यार्थी को अकेले खेलने के लिए एक सूची देता है।

## Worksheets

sheet-untitled = शब्द पहेलियाँ
sheet-name = नाम
sheet-date = तारीख
sheet-version = सेट { $letter }
sheet-bank = शब्द-सूची
sheet-key = उत्तर-कुंजी
sheet-task =
    { $clues ->
        [yes]
            { $bank ->
                [yes] सुरागों और शब्द-सूची की मदद से खाली खाने भरें।
               *[no] सुरागों की मदद से खाली खाने भरें।
            }
       *[no]
            { $bank ->
                [yes] शब्द-सूची की मदद से खाली खाने भरें।
               *[no] खाली खाने भरें।
            }
    }
sheet-note =
    { $whole ->
        [yes] { sheet-puzzles }। Blanks से बनाया गया, सीड { $seed }।
       *[no] { $all } की सूची में से { sheet-puzzles }। Blanks से बनाया गया, सीड { $seed }।
    }
sheet-puzzles =
    { $count ->
        [one] { $count } पहेली
       *[other] { $count } पहेलियाँ
    }
sheet-spelling = वर्तनी
sheet-cover-task = शब्द को देखें। उसे ढकें। लिखें। फिर जाँचें।
sheet-look = देखें
sheet-write = ढकें और लिखें
sheet-teachers-copy = शिक्षक की प्रति
sheet-read-out = नंबर और शब्द बोलें। उसका वाक्य पढ़ें, फिर शब्द दोबारा बोलें।
sheet-withheld = जहाँ वाक्य से इस टेस्ट का कोई दूसरा शब्द दिख जाता, वहाँ विद्यार्थियों के लिए सिर्फ़ खाली लाइन है।
sheet-first = { $all } में से शब्द 1 से { $count } तक।

## A text that is too long

field-too-long =
    { $field ->
        [nickname] निकनेम में ज़्यादा से ज़्यादा { $most } अक्षर हो सकते हैं।
        [teams] टीम के नाम में ज़्यादा से ज़्यादा { $most } अक्षर हो सकते हैं।
        [clue] सुराग में ज़्यादा से ज़्यादा { $most } अक्षर हो सकते हैं।
        [name] सूची के नाम में ज़्यादा से ज़्यादा { $most } अक्षर हो सकते हैं।
       *[answer] जवाब में ज़्यादा से ज़्यादा { $most } अक्षर हो सकते हैं।
    }

## Requests that come to nothing

error-moved-on = खेल आगे बढ़ चुका है।
error-host-only = यह सिर्फ़ होस्ट के लिए है। अगर आप होस्ट हैं, तो “blanks serve” का दिखाया लिंक खोलें।
error-storage = माफ़ करें, यह नहीं हो पाया। वजह होस्ट के टर्मिनल में लिखी है।
error-no-list = ऐसी कोई सूची नहीं है। शायद वह मिटा दी गई है।
error-no-sitting = यह खेल अब यहाँ नहीं है। नया खेल शुरू करें।
error-no-challenge = ऐसी कोई चुनौती नहीं है। नया लिंक माँगें।
error-no-room = ऐसा कोई रूम नहीं है। शायद वह मिटा दिया गया है।
error-no-code = इस कोड का कोई रूम नहीं है। कोड जाँचकर फिर कोशिश करें।
error-no-seat = अब आप इस रूम में नहीं हैं। फिर से जुड़ें।
error-damaged-game = यह खेल खराब हो गया है और आगे नहीं चल सकता। नया खेल शुरू करें।
error-too-many = बहुत ज़्यादा कोशिशें हो गई हैं। थोड़ा रुकें।
error-too-slow = इसमें बहुत देर लग गई। फिर कोशिश करें।
error-wrong-address = होस्ट की स्क्रीन वाला पता, या “blanks serve” का दिखाया कोई पता इस्तेमाल करें।
error-not-shared = होस्ट ने अभी दूसरे डिवाइसों का जुड़ना बंद रखा है। उनसे इसे चालू करने को कहें।
error-not-public = यह पता सिर्फ़ रूम से जुड़ने के लिए है। कृपया होस्ट का निमंत्रण इस्तेमाल करें।

## Every page

page-home-link = Blanks: होम
page-language = इस पेज की भाषा
page-translated = यह अनुवाद एक भाषा मॉडल ने लिखा है।
page-needs-scripts = Blanks को JavaScript चाहिए। कृपया इसे चालू करें।
page-too-old = यह ब्राउज़र Blanks के लिए बहुत पुराना है, इसलिए शायद पेज न चले। इसे अपडेट करें, या Safari 15.4, Chrome 100, Firefox 115 या इनसे नया संस्करण इस्तेमाल करें।
page-refused = Blanks इस पते पर जवाब नहीं देता

## The pages' own labels. A page fills their gaps, so none may have a plural.

label-title-home = Blanks
label-title-play = खेलें · Blanks
label-title-projector = प्रोजेक्टर · Blanks
label-title-class = कक्षा · Blanks
label-title-join = जुड़ें · Blanks
label-title-pupil = आपके शब्द · Blanks
label-title-stage = { label-show-name }
label-title-podium = आपका पोडियम · Blanks
label-title-missing = नहीं मिला · Blanks
label-sorry = माफ़ करें!
label-go-home = होम पर जाएँ
label-try-again = फिर कोशिश करें
label-missing-heading = यह खाना तो खाली निकला
label-missing = इस पते पर कोई पेज नहीं है।
label-unreachable = Blanks से संपर्क नहीं हो पा रहा। क्या वह अब भी चल रहा है?
label-failed = यह नहीं हो पाया।
label-let-others-join = दूसरे डिवाइसों को जुड़ने दें
label-address-to-share = शेयर करने का पता
label-switch-is-off = अभी सिर्फ़ इसी कंप्यूटर पर खेला जा सकता है।
label-switch-is-on = फ़ायरवॉल पूछे तो Blanks को अनुमति दें। सभी डिवाइस एक ही नेटवर्क पर होने चाहिए।
label-switch-resumed = Blanks के दोबारा चालू होने से पहले दूसरे डिवाइस खेल रहे थे, इसलिए वे फिर जुड़ सकते हैं।
label-locked-out = यहाँ दूसरे डिवाइसों की सीटें हैं, पर Blanks के दोबारा चालू होने के बाद से वे जुड़ नहीं सकते।
label-no-network = यह कंप्यूटर किसी नेटवर्क पर नहीं है। इसे Wi-Fi या हॉटस्पॉट से जोड़ें।
label-link-only-here = अभी यह लिंक सिर्फ़ इसी कंप्यूटर पर चलता है। दूसरे डिवाइस के लिए होस्ट से होम पेज पर जुड़ने की अनुमति दिलवाएँ, फिर लिंक दोबारा बनाएँ।
label-reconnecting = फिर से जुड़ रहे हैं…
label-unsaved = सेव होना रुक गया है, और दोबारा सेव हो पाने तक Blanks सब कुछ मेमोरी में रख रहा है। इसे चलने दें; वजह इसके टर्मिनल में लिखी है।
label-close = बंद करें
label-cancel = रद्द करें
label-copy = कॉपी करें
label-copied = कॉपी हो गया
label-copy-by-hand = चुन लिया: अब कॉपी करें

## Labels: choosing a game

label-home-heading = Blanks: अक्षर बूझने के खेल
label-teach-heading = पढ़ाएँ
label-teach = सूची पेस्ट करें, फिर प्रोजेक्टर, टैबलेट या कागज़ पर खेलें।
label-file-teach = सूची पेस्ट करें, फिर प्रोजेक्टर पर खेलें, प्रिंट करें या घर भेजें।
label-this-computer = यह कंप्यूटर
label-about-show = गेम शो होस्ट करें: टीवी पर चक्का, और फ़ोन बनें बज़र।
label-file-about-show = एक ही स्क्रीन पर गेम शो होस्ट करें, चक्के और कंप्यूटर खिलाड़ियों के साथ।
label-have-a-code = क्या आपके पास रूम कोड है?
label-play = खेलें
label-mode-hangman = हैंगमैन
label-mode-puzzle = वाक्यांश पहेली
label-mode-daily = आज का शब्द
label-mode-daily_phrase = आज का वाक्यांश
label-mode-run = मैराथन
label-mode-evil = चालाक हैंगमैन
label-mode-reverse = उल्टा हैंगमैन
label-mode-practice = अभ्यास
label-mode-challenge = दोस्त की चुनौती
label-mode-projector = प्रोजेक्टर
label-about-hangman = मौके खत्म होने से पहले शब्द बूझें।
label-about-puzzle = कम से कम अनुमानों में वाक्यांश बूझें।
label-today = आज
label-about-daily = हर दिन एक शब्द, सबके लिए वही।
label-about-par = लक्ष्य वह स्कोर है जो किसी अच्छे खिलाड़ी का होता।
label-about-run = एक के बाद एक शब्द, और सबके लिए गलतियों की एक ही छूट। लक्ष्य से कम गलतियाँ करें और एक वापस पाएँ।
label-go-on = जारी रखें
label-in-english = अंग्रेज़ी में
label-your-days = आपके दिन
label-earlier-month = पिछला महीना
label-later-month = अगला महीना
label-word-solved = शब्द हल हुआ
label-word-unsolved = शब्द हल नहीं हुआ
label-phrase-solved = वाक्यांश हल हुआ
label-phrase-unsolved = वाक्यांश हल नहीं हुआ
label-pick-a-theme = विषय चुनें
label-picture-packs = कई भाषाओं में तस्वीरों वाले सुराग
label-challenge = दोस्त को चुनौती दें
label-challenge-secret = आपका गुप्त शब्द या वाक्यांश
label-challenge-make = लिंक बनाएँ
label-challenge-send = यह लिंक भेजें। इससे जवाब पता नहीं चलता।
label-challenge-copy = लिंक कॉपी करें
label-optional-clue = चाहें तो एक सुराग
label-language = भाषा
label-language-not-set = तय नहीं
label-change-game = खेल बदलें
label-game = खेल
label-words-from = शब्द कहाँ से
label-group-saved = आपकी सूचियाँ
label-group-words = शब्द और वाक्यांश
label-group-themes = विषय
label-group-pictures = तस्वीरें
label-misses-allowed = गलतियों की छूट
label-show-clues = सुराग दिखाएँ
label-clues-always = हमेशा
label-clues-ask = माँगने पर
label-clues-never = कभी नहीं
label-difficulty = कठिनाई
label-difficulty-any = कोई भी
label-difficulty-easy = आसान
label-difficulty-medium = मध्यम
label-difficulty-hard = कठिन
label-figure = चित्र
label-figure-balloons = गुब्बारे
label-figure-snowman = स्नोमैन
label-figure-flower = फूल
label-figure-gallows = बिजूका

## Labels: playing

label-letters = अक्षर
label-key-hit = { $letter }, मिल गया
label-key-picked = { $letter }, चुना गया
label-key-miss = { $letter }, नहीं है
label-pick-a-letter = कोई अक्षर चुनें।
label-type-a-letter = अक्षर लिखें
label-not = ये नहीं
label-wrong-answers = गलत जवाब
label-waiting = चलना बाकी: { $moves }
label-not-played = खेल आगे बढ़ चुका था, इसलिए यह चाल नहीं चली गई: { $moves }
label-your-secret = आपका गुप्त शब्द
label-your-move = आपकी चाल
label-category = श्रेणी: { $category }।
label-clue-is = सुराग: { $clue }।
label-tally = { $tally }।
label-letter-or-answer = एक अक्षर या पूरा जवाब
label-know-the-answer = जवाब पता है?
label-guess = बूझें
label-clue = सुराग
label-hint = मदद
label-give-up = हार मानें
label-give-up-question = हार मानकर जवाब देखें?
label-give-up-yes = हाँ, हार मानी
label-play-again = फिर खेलें
label-new-run = नई मैराथन
label-end-run = मैराथन खत्म करें
label-end-run-question = यह मैराथन खत्म करके जवाब देखें? सिर्फ़ पेज छोड़ने पर यह सेव रहेगी।
label-end-run-yes = हाँ, खत्म करें
label-more-games = और खेल
label-share = नतीजा शेयर करें
label-review = समीक्षा
label-review-heading = आपके और सॉल्वर के अनुमान
label-shape-note = वाक्यांश हो तो हर शब्द की लंबाई बताएँ, जैसे 3 4।
label-start = शुरू करें
label-tap-places = अक्षर का हर स्थान दबाएँ।
label-place = स्थान { $place }
label-there = यहाँ है
label-not-there = नहीं है
label-take-back = वापस लें
label-what-was-it = जवाब क्या था?
label-tell-me = मुझे बताएँ
label-teams = टीमें
label-show-the-answer = जवाब दिखाएँ
label-show-the-answer-question = यह शब्द खत्म करके सबको जवाब दिखाएँ?
label-show-the-answer-yes = हाँ, दिखाएँ
label-undo = वापस लें
label-redo = फिर से करें
label-next-word = अगला शब्द
label-type-a-secret = गुप्त शब्द लिखें
label-retype = गुप्त शब्द दोबारा लिखें
label-retype-note = यह शब्द फिर से शुरू होगा, और अंक इससे पहले जैसे हो जाएँगे।
label-in-order = सूची को क्रम से खेलें
label-full-screen = पूरी स्क्रीन

## Labels: spelling, and words that are spoken

label-spell-it = पूरा शब्द लिखें।
label-your-spelling = आपकी वर्तनी
label-check = जाँचें
label-delete-letter = अक्षर मिटाएँ
label-key-shift = शिफ़्ट, कैपिटल अक्षर के लिए
label-key-space = स्पेस
label-key-apostrophe = अपॉस्ट्रॉफ़ी
label-key-hyphen = हाइफ़न
label-look-carefully = ध्यान से देखें। शब्द जल्द ही ढक जाएगा।
label-cover-it = ढक दें
label-look-again = फिर देखें
label-hear = सुनें
label-slower = और धीरे
label-read-clue = सुराग सुनें
label-no-voice = इस डिवाइस में { $language } की आवाज़ नहीं है, इसलिए यह बोल नहीं सकता। खेल फिर भी खेला जा सकता है।

## Labels: learning words, a test of them, and stars

label-step-learn = सीखें
label-step-practise = अभ्यास
label-step-test = टेस्ट
label-steps = चरण
label-step-done = { $step }: पूरा हुआ
label-next-step = आगे: { $step }
label-done-so-far = { $size } में से { $done } पूरे
label-stop-here = चाहें तो यहाँ रुकें, और आगे किसी और दिन करें।
label-more-words = अभी और शब्द बाकी हैं।
label-look-then-cover = शब्द देखें और बोलें। फिर उसे ढक दें।
label-hear-sentence = वाक्य
label-covered = शब्द ढका हुआ है।
label-you-wrote = आपने लिखा
label-word-is = सही शब्द है
label-letters-lacking = छूटे हुए अक्षर: { $letters }।
label-letters-extra = इनकी ज़रूरत नहीं: { $letters }।
label-word-number = शब्द { $number }
label-test-type = शब्द लिखें। आपके पास एक मौका है।
label-test-listen = सुनें, फिर लिखें। आपके पास एक मौका है।
label-test-teacher = अपने शिक्षक को सुनें। आपके पास एक मौका है।
label-ask-teacher = यह डिवाइस बोल नहीं सकता। अपने शिक्षक से शब्द नंबर { $number } बोलने को कहें।
label-skip-word = छोड़ें
label-skip-word-question = यह शब्द छोड़ दें? इस पर वापस नहीं आया जा सकेगा।
label-skip-word-yes = हाँ, छोड़ें
label-wait-for-teacher = सब हो गया! अपने शिक्षक का इंतज़ार करें।
label-test-over = टेस्ट खत्म हो गया है
label-your-words = आपके शब्द
label-spelt-right = सही
label-skipped = छोड़ा गया
label-your-stars = आपके सितारे
label-stars = सितारे: { $stars }
label-stars-before = पहले
label-stars-now = इस बार
label-hand-in = जमा करें
label-your-code = आपका कोड
label-code-note = अपने शिक्षक के लिए यह कोड अपनी कॉपी में लिख लें।
label-message-note = या यह पूरा संदेश अपने शिक्षक को भेजें।
label-share-message = शेयर करें
label-title-cards = सीखें · Blanks
label-show-it = दिखाएँ
label-word-before = पीछे
label-cards-keys = क्लिकर या तीर वाले बटनों से ढकें, दिखाएँ और आगे बढ़ें।

## Labels: setting up the projector

label-about-projector = सबके लिए एक बड़ा खेल। खेल खत्म होने तक जवाब नहीं दिखता।
label-first-secret = या छिपाकर लिखे गुप्त शब्द से शुरू करें
label-play-together = मिलकर खेलें
label-team-number = टीम { $number }
label-team-names = लोमड़ी, व्हेल, मेंढक, शेर, बाज़, राजहंस
label-unseen-secret = गुप्त शब्द, जो छिपा रहेगा
label-play-it = इसे खेलें

## Labels: rooms and classes

label-join-a-room = रूम से जुड़ें
label-join-in = शामिल हों
label-join = जुड़ें
label-room-code = रूम कोड
label-your-nickname = आपका निकनेम
label-carry-on = { $nickname } नाम से जारी रखें
label-tap-your-name = अपना नाम दबाएँ
label-not-listed = मेरा नाम यहाँ नहीं है
label-name-in-use = { $nickname } नाम से कोई पहले ही जुड़ चुका है। क्या वह आप हैं?
label-that-is-me = हाँ, मैं ही हूँ
label-go-back = वापस जाएँ
label-claim-waiting = अपने शिक्षक या होस्ट से अंदर आने की अनुमति माँगें। आपका नंबर { $number } है।
label-claim-refused = आपको अनुमति नहीं मिली। अपना नाम जाँचें।
label-claim-asks = { $nickname } ने उस डिवाइस पर जारी रखने की अनुमति माँगी है जिस पर { $number } दिख रहा है।
label-let-in = आने दें
label-refuse = मना करें
label-someone-else = कोई और
label-room-language = सबके लिए भाषा
label-own-language = हर डिवाइस की अपनी
label-how-to-join = कैसे जुड़ें
label-qr-code = जुड़ने का QR कोड
label-scan-this = इसे स्कैन करें, या { $address } पर जाकर यह लिखें
label-another-try = एक और कोशिश
label-solved = { $size } में से { $solved } हल
label-well-done = शाबाश!
label-class-ended = यह कक्षा खत्म हो गई है
label-class-results = नतीजे, जवाबों के साथ
label-end-class = कक्षा खत्म करें
label-end-class-question = सबके लिए कक्षा खत्म करके नतीजे दिखाएँ?
label-end-test-question = सबके लिए टेस्ट खत्म करके उन्हें उनके अंक दिखाएँ?
label-test-words = शब्द और अंक (प्रोजेक्टर पर न दिखाएँ)
label-end-class-yes = हाँ, खत्म करें
label-finished = पूरा हुआ
label-so-far = { $size } में से { $solved }
label-remove-pupil = { $nickname } को हटाएँ
label-remove-pupil-question = { $nickname } को उनके नतीजों समेत हटाएँ?
label-remove-pupil-yes = हाँ, हटाएँ
label-close-door = दरवाज़ा बंद करें
label-open-door = दरवाज़ा खोलें
label-door-shut = दरवाज़ा बंद है, इसलिए कोई नया नहीं जुड़ सकता।
label-same-device = { $names } के साथ एक ही डिवाइस पर
label-class-needs-program = इस पेज से विद्यार्थियों के डिवाइस नहीं जुड़ सकते। इसके लिए README के अनुसार Blanks प्रोग्राम इंस्टॉल करें और “blanks serve --lan” चलाएँ।

## Labels: homework, and the one-file page

label-title-homework = होमवर्क · Blanks
label-who-is-playing = कौन खेल रहा है?
label-your-name = आपका नाम
label-name-needed = कृपया अपना नाम लिखें।
label-not-name = आप { $name } नहीं हैं?
label-unnamed-work = इस डिवाइस पर किसी ने यह होमवर्क पहले ही शुरू कर दिया है। { $name }, क्या आपने किया था?
label-not-me = नहीं, किसी और ने
label-earlier-work = इस डिवाइस पर इस होमवर्क का आपका पिछला काम है, पर आपके स्कूल की साइट पर कुछ नहीं दिख रहा। उसी काम को जारी रखें?
label-preview = यह सिर्फ़ झलक है। कुछ भी सहेजा नहीं जाता।
label-not-counted = आपके स्कूल की साइट ने इसे सिर्फ़ देखने के लिए खोला है, इसलिए अभी किया गया काम गिना नहीं जाएगा।
label-attempt = कोशिश { $number }
label-how-it-went = अब तक कैसा रहा
label-see-summary = अपना सारांश देखें
label-copy-summary = सारांश कॉपी करें
label-print = प्रिंट करें
label-start-again = फिर शुरू करें
label-start-again-question = पहले शब्द से फिर शुरू करें? यह कोशिश आपके सारांश में बनी रहेगी।
label-start-again-yes = हाँ, फिर शुरू करें
label-progress-unkept = यह ब्राउज़र आपकी प्रगति सेव नहीं कर रहा, इसलिए पेज बंद करने से पहले पूरा कर लें।
label-progress-offline = आप ऑफ़लाइन हैं, इसलिए हो सकता है कि आपका ताज़ा काम स्कूल की साइट तक न पहुँचा हो। ऑनलाइन होने पर यह होमवर्क इसी डिवाइस पर फिर खोलें।
label-progress-unsent = आपके स्कूल की साइट पर आपकी प्रगति दर्ज नहीं हुई। यह पेज खुला रखें, और पूरा होने पर सारांश कॉपी कर लें।
label-file-unsaved = यह ब्राउज़र आपकी सूचियाँ और खेल सेव नहीं कर रहा: इसकी स्टोरेज भरी है या बंद है। ये टैब बंद या रीलोड होने तक ही रहेंगे, इसलिए जो सूची रखनी हो उसे डाउनलोड कर लें।
label-some-unreadable = इस ब्राउज़र में रखी कुछ चीज़ें खराब हैं, या Blanks के नए संस्करण की हैं। उन्हें छोड़ दिया गया है, मिटाया नहीं गया।
label-one-screen = सब इसी स्क्रीन पर खेलते हैं। फ़ोन को बज़र बनाने के लिए README के अनुसार Blanks प्रोग्राम इंस्टॉल करें और “blanks serve --lan” चलाएँ।
label-file-no-phone-note = बारी-बारी से कीबोर्ड चलाएँ, या स्क्रीन छुएँ।
label-file-seat-no-phone = इस स्क्रीन पर
label-file-link-only-here = अभी यह लिंक सिर्फ़ इसी कंप्यूटर पर चलता है। दूसरे डिवाइस पर खेलने के लिए यह पेज किसी वेबसाइट पर डालें और लिंक वहाँ बनाएँ।
label-file-unreachable = Blanks का एक हिस्सा लोड नहीं हो पाया। अपना कनेक्शन जाँचें और फिर कोशिश करें।
label-engine-stopped = माफ़ करें, Blanks यह नहीं कर पाया। सेव किया हुआ कुछ नहीं खोया है, फिर कोशिश करें।
label-download-page = Blanks को एक फ़ाइल में डाउनलोड करें
label-licences = लाइसेंस
label-works-offline = अब Blanks इस डिवाइस पर बिना इंटरनेट के भी चलेगा।
label-leave-question = यह पेज छोड़ें? आपके बदलाव सेव नहीं हुए हैं।

## Labels: the game show

label-show-name = Blanks शो
label-start-the-show = शो शुरू करें
label-no-phone-note = जिनके पास फ़ोन नहीं है, वे इसी स्क्रीन पर खेलें।
label-players = खिलाड़ी
label-in-the-audience = दर्शकों में
label-take-a-seat = सीट लें
label-wrong-seat = गलत सीट? दूसरी लें
label-play-as = { $name } बनकर खेलें
label-join-team = { $name } की टीम में जुड़ें
label-how-to-sit = खेलने के लिए सीट चुनें। अगर किसी दूसरे डिवाइस पर आपकी सीट थी, तो उसी नाम से फिर जुड़ें।
label-spin = घुमाएँ
label-pass = पास
label-pass-question = पास करें? बोनस राउंड में दूसरा मौका नहीं मिलता।
label-pass-yes = हाँ, पास
label-wait-for-the-wheel = चक्का अभी घूम रहा है, इसलिए यह चाल नहीं चली गई: { $moves }
label-not-your-move = अभी यहाँ अक्षर नहीं चुना जा सकता, इसलिए यह चाल नहीं चली गई: { $moves }
label-not-sent = कनेक्शन टूट गया, इसलिए शायद यह चाल नहीं चली गई: { $moves }
label-answer-cut-off = { $name } का जवाब पूरा होने से पहले बारी खत्म हो गई, इसलिए वह नहीं गिना गया।
label-solve = हल करें
label-your-answer = आपका जवाब
label-vowel-price = स्वर: { $price }
label-buzz = बज़र!
label-buzz-for = बज़र: { $name }
label-banked = जमा
label-amount-banked = { $amount } जमा
label-amount-tonight = कुल { $amount }
label-seat-winner = विजेता
label-seat-to-play = इनकी बारी
label-seat-locked-out = बाहर
label-seat-computer = कंप्यूटर
label-seat-phone = फ़ोन: { $nickname }
label-seat-no-phone = अभी फ़ोन नहीं
label-the-winner = विजेता
label-the-winner-is = और विजेता हैं
label-wheel = चक्का।
label-wheel-shows = चक्के पर आया: { $wedge }।
label-wheel-spinning = चक्का घूम रहा है।
label-round-and-round = गोल-गोल घूमे चक्का…
label-wedge-bankrupt = दिवालिया
label-wedge-lose_a_turn = बारी गई
label-tile-turned = { $letter }: शब्द { $word }, अक्षर { $place }।
label-seconds-left = बचे सेकंड: { $seconds }
label-ten-seconds-left = 10 सेकंड बाकी।

## Labels: the host's buttons on the stage

label-mute = आवाज़ बंद
label-open-desk = होस्ट की डेस्क, जवाबों के साथ
label-another-show = एक और शो
label-hurry = कंप्यूटर की चालें छोड़ें
label-rematch = फिर मुक़ाबला
label-used-letters = इस्तेमाल हुए: { $letters }
label-home = होम
label-pause = रोकें
label-resume = जारी रखें
label-skip = इंतज़ार छोड़ें
label-turn-a-tile = एक खाना खोलें
label-final-spin = आखिरी स्पिन
label-final-spin-question = आखिरी स्पिन करें? यह राउंड आखिरी होगा।
label-final-spin-yes = हाँ, घुमाएँ
label-final-spin-no-round = अभी खत्म करने के लिए कोई राउंड नहीं है।
label-final-spin-too-late = आखिरी स्पिन से पहले ही राउंड खत्म हो गया, इसलिए स्पिन नहीं हुआ।
label-final-spin-waits = आखिरी स्पिन इस चाल के बाद होगा।
