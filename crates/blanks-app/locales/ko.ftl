### Korean. Model-written from en.ftl, and not yet reviewed by a speaker.
### docs/translating.md says how to correct it.

language-name = 한국어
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
       *[no] { "." }
    }

## Beginning a game

need-shape = 단어를 하나 생각해 보세요. 몇 글자인가요?
in-english = 이 게임은 영어로 해요.
nothing-to-draw = 다른 문제를 뽑을 목록이 없어요.
nothing-to-practise = 연습할 단어가 없어요. 못 맞혔거나 힌트를 쓴 단어가 여기에 모여요.
secret-no-letters = 맞힐 글자가 없어요. 한 글자 이상 넣어 주세요.
secret-too-long = 너무 길어요. { $most }자 이내로 써 주세요.

## Playing

news-guess =
    { $count ->
        [0] 아쉽지만 { $letter } 글자는 없어요.
        [1] 맞아요, { $letter } 글자가 한 번 나와요.
        [2] 맞아요, { $letter } 글자가 두 번 나와요.
       *[other] 맞아요, { $letter } 글자가 { $count }번 나와요.
    }
news-wrong-answer = { $answer }, 아쉽지만 정답이 아니에요.
news-misspelt = 조금 달라요. 맞힌 글자는 그대로 남아요.
news-mispunctuated = 글자는 맞아요. 아포스트로피, 붙임표, 띄어쓰기를 확인해 보세요.
news-no-capital = 글자는 맞지만 대문자가 필요해요.
news-right-answer = 네, 정답이에요.
taken-back = 되돌림: { $what }
taken-back-answer = 정답을 되돌렸어요.
matches = 들어맞는 단어 { NUMBER($count, useGrouping: "false") }개
misses-left = 남은 기회 { $count }번
tries-left = 남은 도전 { $count }번
guesses = 시도 { $count }번
team-standing =
    { $up ->
        [yes] { $name } 차례: { points }.
       *[no] { $name }: { points }.
    }
points = { $score }점
pupil-first-time = { $size }개 중 { $known }개를 한 번에 맞혔어요.
pupil-kept-going = 끝까지 해서 { $more }개를 더 맞혔어요.
pupil-learnt = 단어 { $size }개 중 { $solved }개를 익혔어요.
pupil-tested = { $size }개 중 { $known }개를 바르게 썼어요.
test-waiting = 답을 모두 냈어요. 시험이 끝나면 점수를 볼 수 있어요.
refusal-blank = 아무것도 입력하지 않았어요. 글자를 입력해 주세요.
refusal-not-a-letter = 글자가 아니에요. 글자를 입력해 주세요.
refusal-whole-word = 단어 전체를 입력해 주세요.
refusal-other-script = { $letter } 글자는 다른 언어의 문자라서 기회가 줄지 않아요. 키보드 언어를 확인해 주세요.
refusal-repeated-hit = { $letter } 글자는 이미 찾았어요. 다른 글자를 골라 보세요.
refusal-repeated-miss = { $letter } 글자는 이미 골라 봤는데 없었어요.
refusal-repeated-answer = { $answer }, 이미 내 봤지만 정답이 아니었어요.
refusal-wrong-length = 정답은 { $count }글자인데 { $typed }글자를 입력했어요.
refusal-wrong-number = 글자판에 있는 숫자와 달라요. 다시 해 보세요.
refusal-not-the-phrase = 그 문구가 아니에요. 계속 맞혀 보세요.
refusal-inside-a-syllable = 음절은 첫소리로 찾아요. 자음을 골라 보세요.
refusal-no-clue = 이 문제에는 단서가 없어요.
refusal-no-hint = 아쉽지만 줄 수 있는 힌트가 없어요.
refusal-no-help-in-a-run = 서바이벌에는 힌트도 단서도 없어요.
refusal-nothing-to-take-back = 되돌릴 것이 없어요.
refusal-over = 이 게임은 끝났어요.
refusal-not-now = 게임의 지금 단계에서는 할 수 없어요.

## The end of a game

ending-won = 이겼어요! { ending-given-up }
ending-right = 맞았어요! { ending-given-up }
ending-not-yet = 열심히 했어요! { ending-given-up }
ending-capital = 대문자를 넣어 이렇게 써요: { $word }
ending-lost = 아쉽게 졌어요. { ending-given-up }
ending-given-up =
    { $phrase ->
        [yes] 정답 문구: { $answer }{ full-stop }
       *[no] 정답 단어: { $answer }{ full-stop }
    }
ending-uncovered = 만세! { guesses } 만에 맞혔어요.
ending-uncovered-slowly = 풀었어요. { guesses } 만에 맞혔어요.
ending-uncovered-forms = { ending-uncovered } { ending-given-up }
ending-computer-won =
    { $phrase ->
        [yes] 제가 이겼어요! 생각한 문구: { $answer }{ full-stop }
       *[no] 제가 이겼어요! 생각한 단어: { $answer }{ full-stop }
    }
ending-computer-lost =
    { $phrase ->
        [yes] 이겼네요! 그 문구는 제가 못 맞혔어요.
       *[no] 이겼네요! 그 단어는 제가 못 맞혔어요.
    }
ending-disproved = 대답 하나가 틀려서 이긴 것이 아니에요.
ending-meaning = { $answer }: { $meaning }{ full-stop }

## Par, which as in golf is what a good player would score; lower is better

par-misses =
    { $count ->
        [0] 한 번도 안 틀렸어요.
       *[other] { $count }번 틀렸어요.
    }
par =
    { $standing ->
        [under] 목표는 { $par }번이었는데, 그보다 잘했어요!
        [level] 목표는 { $par }번이었고, 딱 맞췄어요.
        [helped] 목표는 { $par }번이었지만 도움을 받았어요.
        [both-lost] 잘하는 사람도 이 문제는 못 맞혔을 거예요.
       *[over] 목표는 { $par }번이었어요.
    }

## A run: word after word, on one stock of misses

run-leg =
    { $best ->
        [0] { $number }번 단어 · 목표 { $par }
       *[other] { $number }번 단어 · 목표 { $par } · 최고 { $best }
    }
run-won-back = 기회를 한 번 되찾아서 이제 { $count }번 남았어요.
run-over =
    { $count ->
        [0] 서바이벌이 끝났어요.
       *[other] 서바이벌이 끝났어요. 단어 { $count }개를 맞혔어요.
    }
run-new-best = 최고 기록을 세웠어요!
run-best = 최고 기록은 단어 { $count }개예요.
run-left = { $number }번 단어부터 이어서 해요.

## The day's result, which is shared

day-heading = Blanks { $day }
day-line =
    { $phrase ->
        [yes] 문구: { $result } { $trail }
       *[no] 단어: { $result } { $trail }
    }
day-result = { $result }, 목표 { $par }번
day-misses =
    { $count ->
        [0] 한 번도 안 틀림
       *[other] { $count }번 틀림
    }
day-unsolved = 못 맞힘
day-streak = 연속 기록: { $count }일

## The titles of the built-in packs

pack-title =
    { $kind ->
        [phrases] 문구 · { $language }
        [pictures] 그림 · { $language }
        [dictionary] 사전 · { $language }
       *[words] 생활 단어 · { $language }
    }
pack-theme =
    { $name ->
        [birds] 새
        [body] 몸
        [clothes] 옷
        [food] 음식
        [garden] 정원
        [home] 우리 집
        [jobs] 직업
        [music] 음악
        [ocean] 바다
        [school] 학교
        [space] 우주
        [sports] 스포츠
        [travel] 여행
       *[animals] 동물
    }

## The review of a finished game

review-swing = 결정적인 선택은 { $guess }. 이길 확률이 { $before }에서 { $after }로 바뀌었어요.
review-long-shot = 결정적인 선택은 { $guess }. 들어 있을 확률은 { $chance }였어요.
review-narrowing = 결정적인 선택은 { $guess }. 들어맞는 단어가 { $before }개에서 { $after }개로 줄었어요.
review-filling = 결정적인 선택은 { $guess }. 빈칸 { $count }개를 채웠어요.
review-instead = 도우미라면 { $letter } 글자를 골랐을 거예요.
review-unlucky = 도우미도 같은 글자를 골랐을 거예요.
review-heading =
    { $column ->
        [guess] 선택
        [result] 결과
        [solver] 도우미
        [before] 이전
        [yours] 내 글자
        [theirs] 최선
       *[after] 이후
    }
review-note =
    { $kind ->
        [words] ‘이전’과 ‘이후’는 아직 고를 수 있었던 단어의 수예요.
        [hitting] ‘내 글자’와 ‘최선’은 내가 고른 글자와 도우미가 고른 글자가 들어 있을 확률이에요.
       *[winning] ‘이전’과 ‘이후’는 도우미처럼 풀었을 때 이길 확률이에요.
    }
review-outcome =
    { $hit ->
        [yes] 맞음
       *[no] 틀림
    }

## Hints

hint = { $letter } 글자를 골라 보세요. { $reason }
hint-bare = { $letter } 글자를 골라 보세요.
reason-only = 들어맞는 답은 하나뿐이고, 거기에 { $letter } 글자가 있어요.
reason-in-all = 들어맞는 답마다 { $letter } 글자가 있어서 틀릴 수가 없어요.
reason-in-most = 들어맞는 답 { $matches }개 중 { $holders }개에 { $letter } 글자가 있어요. 어느 글자보다도 많아요.
reason-in-as-many = 들어맞는 답 { $matches }개 중 { $holders }개에 { $letter } 글자가 있어요. 이보다 많은 글자는 없어요.
reason-in-fewer = 들어맞는 답 { $matches }개 중 { $holders }개에 { $letter } 글자가 있어요. { $commoner } 글자가 더 많지만, 길게 보면 { $letter } 글자가 더 유리해요.
reason-nothing-likely = 남은 글자 중에 유력한 게 없으니 { $letter } 글자를 골라 보세요.
reason-estimated =
    { $grounds ->
        [blend] 들어맞는 답과 단어들의 철자로 보면, { likelihood }
        [list] 목록에 있는 단어들의 철자로 보면, { likelihood }
        [phrases] 빈칸에 들어갈 만한 단어들로 보면, { likelihood }
       *[spelling] 단어들의 철자로 보면, { likelihood }
    }
likelihood = { $letter } 글자가 있을 확률은 약 { $percent }%예요.
outlook-sure = 지금부터 가장 좋은 글자만 고르면 반드시 이겨요.
outlook-wins = 지금부터 잘 풀면 이길 확률은 { $percent }%예요.
outlook-dodged = 단어가 아직 도망갈 수 있어요.
outlook-no-misses = 지금부터 잘 풀면 더는 안 틀릴 수 있어요.
outlook-few-misses = 지금부터 잘 풀면 거의 틀리지 않을 거예요.
outlook-misses = 지금부터 잘 풀면 평균 { $whole }.{ $tenths }번 더 틀려요.

## The reverse game, in which the computer guesses

reverse-guess = { $letter } 글자를 고를게요. 어디에 있나요?
reverse-doubt = 제가 아는 단어 중에는 대답에 맞는 게 없어요. 대답이 모두 맞다면 철자를 보고 짐작할게요.
reverse-fits = { $word }, 모든 대답과 들어맞네요. 잘했어요!
reverse-misplaced = { $letter } 글자에 대한 대답이 { $word }에 맞지 않아요.
reply-shape = 글자 수를 { $most } 이하로 알려 주세요. 단어는 5, 문구는 3 4처럼 써요.
reply-taken = 거기에는 { $shown } 글자가 있다고 했으니 { $guess } 글자는 올 수 없어요. 잘못한 대답은 되돌릴 수 있어요.
reply-no-letter-there = 거기는 글자가 들어가는 자리가 아니에요.
reply-no-such-place = { $place }번 자리는 없어요. 생각한 단어는 { $count }글자예요.
reply-unclear = { $letter } 글자의 자리를 1 3처럼 알려 주세요. 없으면 no라고 써 주세요.
reply-moved = { $letter } 글자에 대해 아까 한 대답과 달라요. 잘못한 대답은 되돌릴 수 있어요.
reply-not-guessed = { $letter } 글자는 제가 아직 고르지 않았으니 빼 주세요.
reply-misfit = { $word }, 글자판에 맞지 않아요.

## For a screen reader

spoken-empty = 빈 글자판.
spoken-blank = 빈칸
spoken-place =
    { $first ->
        [yes] { $word }
       *[no] 다음 단어, { $word }
    }
spoken-bare-word = { $count }글자, 모두 빈칸.
spoken-word = { $count }글자: { $cells }.
figure-happy =
    { $figure ->
        [snowman] 해가 숨고, 눈사람에게 꼬마 친구가 생겼어요.
        [balloons] 곰이 풍선을 타고 무지개 위로 날아가요.
        [flower] 무지개 아래에 꽃이 활짝 피고 새싹 두 개가 돋았어요.
       *[gallows] 허수아비가 풀려나 기뻐서 폴짝 뛰어요.
    }
figure-whole =
    { $figure ->
        [snowman] 눈사람은 온전하고, 팔에 울새가 앉아 있어요.
       *[gallows] 허수아비가 완성됐어요.
    }
figure-bare =
    { $figure ->
        [snowman] 눈사람이 다 녹았어요.
        [balloons] 곰이 마지막 풍선에게 손을 흔들어 인사했어요.
        [flower] 마지막 꽃잎이 떨어졌어요.
       *[gallows] 기둥이 비어 있어요.
    }
figure-left =
    { $figure ->
        [flower] 꽃잎이 { $count }장 남았어요.
       *[balloons] 곰의 풍선이 { $count }개 남았어요.
    }
figure-gained = 허수아비에게 생긴 것: { figure-parts }.
figure-lost = 허수아비에게서 사라진 것: { figure-parts }.
figure-melted = 눈사람에게서 사라진 것: { figure-parts }.
figure-parts =
    { $count ->
        [0] 더는 없음
        [1] { $first }
        [2] { $first }, { $last }
       *[other] { $first }부터 { $last }까지 모두
    }
figure-part =
    { $part ->
        [base] 아래 눈덩이
        [body] 몸통
        [buttons] 단추
        [eyes] 두 눈
        [hat] 모자
        [head] 머리
        [left-arm] 왼팔
        [left-boot] 왼쪽 장화
        [left-hand] 왼손
        [left-leg] 왼쪽 다리
        [middle] 가운데 눈덩이
        [nose] 코
        [right-arm] 오른팔
        [right-boot] 오른쪽 장화
        [right-hand] 오른손
        [right-leg] 오른쪽 다리
        [robin] 울새
        [scarf] 목도리
        [smile] 웃는 입
       *[other] { $part }
    }

## The solver: `blanks solve`, and its page

board-too-long = 글자판이 너무 길어요. { $most }자 이내로 써 주세요.
board-control = 글자판에 제어 문자가 있어요. 글자를 쓰고, 빈칸에는 _ 기호를 써 주세요.
board-not-a-letter = { $sign } 기호는 글자가 아니라서 틀린 글자에 넣을 수 없어요.
board-no-letters = 글자판에 글자도 빈칸도 없어요. or_n_e처럼 써 주세요.
board-contradiction = { $letter } 글자가 글자판에도 있고 틀린 글자에도 있어요. 한쪽에서 지워 주세요.
solver-fitting =
    { $answers ->
        [none] { solver-matches }.
        [composed] { solver-matches }. 가장 유력한 답:
        [some] { solver-matches }. 가장 유력한 { $shown }개:
       *[all] { solver-matches }:
    }
solver-matches =
    { $matches ->
        [0] 목록에 들어맞는 것이 없어요
       *[other]
            { $composed ->
                [yes] 목록에서 들어맞는 항목 { $matches }개
               *[no] 들어맞는 단어 { $matches }개
            }
    }
solver-composed = 단어를 하나씩 이어 만든 답:
solver-oversight = 혹시 { $answer }인가요? 훨씬 가능성이 높지만, 그러면 빈칸에도 { $letter } 글자가 있어야 해요. 맞힌 글자는 모든 자리에 나타나니 판을 확인해 보세요.
solver-full = 글자판이 다 차서 맞힐 것이 없어요.
solver-all-tried = 모든 글자를 다 골라 봤어요.
solver-foreign = 이 목록에는 글자판의 글자가 하나도 없어요. ‘{ label-words-from }’에서 다른 목록을 골라 주세요.
solver-slight = <1%
solver-off = 수업이나 퀴즈 쇼가 열려 있는 동안에는 진행자가 허용해야 풀이 도우미를 쓸 수 있어요.
label-title-solver = 풀이 도우미 · Blanks
label-solver = 풀이 도우미
label-solver-link = 문제가 안 풀리나요? 도우미에게 물어보세요
label-solver-board = 글자판 (빈칸은 _ 기호로)
label-solver-wrong = 틀린 글자
label-solver-tiles = 칸
label-solver-tile = { $word }번 단어, { $place }번 자리: { $text }
label-solver-tile-blank = 빈칸
label-solver-add-blank = + 빈칸
label-solver-add-word = + 단어
label-solver-remove = 지우기
label-solver-blank-out = 비우기
label-solver-clear = 새 글자판
label-solver-begin = 글자판을 입력하거나 ‘{ label-solver-add-blank }’ 버튼으로 만들어 보세요.
label-solver-tap-tile = 채울 칸이나 틀린 글자를 눌러 주세요.
label-solver-tap-letter = 이제 들어갈 글자를 누르거나 칸을 더 골라 주세요.
label-solver-try = 추천: { $letter }
label-solver-best = 가장 좋은 글자
label-solver-answers = 답
label-solver-words = 한 단어씩
label-solver-words-note = 단어를 누르면 고정되고, 다시 누르면 풀려요.
label-solver-word = { $word }번 단어
label-solver-letters = 글자마다 들어 있을 확률
label-solver-switch = 수업과 퀴즈 쇼 중에도 풀이 도우미 허용
label-solver-barred = 수업이나 퀴즈 쇼가 열려 있는 동안에는 나만 풀이 도우미를 쓸 수 있어요.
label-solver-allowed = Blanks를 다시 시작할 때까지 학생과 참가자도 쓸 수 있어요.

## The game show: what the host says

part-toss-up = { $amount } 스피드 퀴즈
part-round = { $rounds }라운드 중 { $number }라운드
part-final = { $number }라운드: 마지막 회전
part-tie-break = 연장전
part-bonus = 보너스 라운드
said-welcome = { label-show-name }에 오신 것을 환영합니다!
said-began = { $part }.
said-category = { $part }. 주제: { $category }{ full-stop }
said-spun = { $name } 님의 돌림판은 { $amount }에 멈췄습니다.
said-lose-a-turn = { $name } 님, ‘한 번 쉬기’가 나왔습니다.
said-bankrupt =
    { $lost ->
        [0] { $name } 님, 파산입니다. 하지만 잃을 상금이 없네요.
       *[other] { $name } 님, 파산입니다! 상금 { $lost } 모두 사라집니다!
    }
said-final-spin = 마지막 돌리기! 자음은 하나에 { $value }, 모음은 무료이고, 이번이 마지막 라운드입니다.
said-bought = { $name } 님이 { $letter } 글자를 { $price }에 삽니다.
said-called = { $name } 님이 { $letter } 글자를 부릅니다.
said-found =
    { $paid ->
        [0] { $letter } 글자가 { $count }개 있습니다.
       *[other] { $letter } 글자가 { $count }개 있습니다. { $paid } 획득!
    }
said-absent = { $letter } 글자는 없습니다.
said-repeated = { $letter } 글자는 이미 불렀습니다.
said-only-vowels = 이제 모음만 남았습니다.
said-no-vowels = 남은 모음이 없습니다.
said-free-vowels = 모두 도전했으니 이제 모음은 무료입니다.
said-buzzed = { $name } 님이 버저를 눌렀습니다!
said-wrong = { $name } 님의 답은 “{ $answer }”. 정답이 아닙니다.
said-wrong-aloud = { $name } 님이 답했지만 정답이 아닙니다.
said-locked-out = { $name } 님은 이번 문제에 더 답할 수 없습니다.
said-passed = { $name } 님이 차례를 넘깁니다.
said-time-up = { $name } 님, 시간이 다 됐습니다.
said-solved = { $name } 님, “{ $answer }” 정답입니다! { $paid } 적립!
said-unsolved = 아무도 맞히지 못했습니다. 정답은 “{ $answer }”입니다.
said-prize-lost = 정답은 “{ $answer }”입니다. 봉투 속 상금은 { $prize }입니다.
said-given = { $name } 님이 봉투를 뽑습니다. 주어지는 글자는 { $letters }입니다.
said-picked = { $name } 님의 선택은 { $letters }입니다.
said-turned =
    { $count ->
        [0] 그중 하나도 없습니다.
       *[other] { $count }칸이 열립니다.
    }
said-lot = 동점을 가릴 문제가 남지 않아 추첨했습니다. { $name } 님, { $paid } 획득!
said-corrected = 진행자의 정정으로 { $name } 님의 상금은 이제 { $total }입니다.
said-undone = 진행자가 마지막 진행을 되돌립니다.
said-replaced = 진행자가 문제를 바꿉니다.
said-meanwhile = { $name } 님은 { $letters } 글자를 불렀고, 금액은 { $amount }입니다.
said-won = { $name } 님이 우승했습니다! 총상금 { $total }!
said-rematch = 새 문제로 재대결!
said-evening = 지금까지의 합계입니다.
said-standing = { $name }: { $total }.

## The game show: what it is waiting for

prompt-waiting = 진행자가 시작하기를 기다리고 있어요.
prompt-locked-out = 휴대폰이 돌아오거나 그 자리가 비워지기를 기다립니다.
prompt-coming-up = 다음 순서: { $part }.
prompt-buzz = 정답을 알면 버저를 누르세요!
prompt-over = 이것으로 퀴즈 쇼를 마칩니다.
prompt-ended = 이 퀴즈 쇼는 끝났어요.
ask-envelope = { $name } 님이 숨겨진 상금에 도전합니다.
ask-thought = { $name } 님이 생각 중입니다.
ask-choice =
    { $spin ->
        [yes] { $name } 님, 돌림판을 돌리거나 정답을 맞히세요.
       *[no] { $name } 님, 정답을 맞히거나 차례를 넘기세요.
    }
ask-choice-with-vowel =
    { $spin ->
        [yes]
            { $price ->
                [0] { $name } 님, 돌림판을 돌리거나 무료 모음을 고르거나 정답을 맞히세요.
               *[other] { $name } 님, 돌림판을 돌리거나 모음을 사거나 정답을 맞히세요.
            }
       *[no]
            { $price ->
                [0] { $name } 님, 무료 모음을 고르거나 정답을 맞히세요.
               *[other] { $name } 님, 모음을 사거나 정답을 맞히세요.
            }
    }
ask-consonant = { $name } 님, 자음을 부르세요. 하나에 { $amount }입니다.
ask-letter = { $name } 님, 글자를 부르세요. 자음은 하나에 { $amount }입니다.
ask-picks = { $name } 님, { $picks } 골라 주세요.
ask-guesses = { $name } 님, 정답을 맞히세요! 몇 번이든 도전할 수 있습니다.
ask-answer = { $name } 님, 정답은 무엇일까요?
picks =
    { $vowels ->
        [0] { consonants }
       *[other]
            { $consonants ->
                [0] 모음 1개
               *[other] { consonants }와 모음 1개
            }
    }
consonants = 자음 { $consonants }개

## The game show: what cannot be done

show-not-now = 지금은 할 수 없어요.
show-not-your-turn = 잠깐만요. 지금은 { $name } 님 차례예요.
show-host-only = 진행자만 할 수 있어요.
show-locked-out = { $name } 님은 이번 스피드 퀴즈에 더 답할 수 없어요.
show-paused = 퀴즈 쇼가 잠시 멈췄어요.
show-over = 퀴즈 쇼가 끝났어요.
show-no-such-seat = 그런 참가자는 없어요.
show-not-a-letter = 글자를 하나만 골라 주세요.
show-no-such-key = { $letter } 글자는 이 퀴즈 쇼에서 쓰지 않아요. 키보드 언어를 확인해 주세요.
show-spin-first = 자음을 부르기 전에 돌림판을 돌려 주세요.
show-consonant-needed = 돌림판을 돌렸으니 자음을 불러 주세요.
show-letter-first = 먼저 글자를 불러 주세요.
show-only-vowels = 모음만 남아서 돌림판을 돌릴 필요가 없어요.
show-no-vowels = 살 수 있는 모음이 남아 있지 않아요.
show-cannot-afford = 모음을 사려면 이번 라운드 상금이 { $price } 이상 있어야 해요.
show-already-picked = { $letter } 글자는 이미 있어요. 다른 글자를 골라 주세요.
show-wrong-picks = { $picks } 골라 주세요.
show-empty-answer = 정답 전체를 입력해 주세요.
show-nothing-to-undo = 되돌릴 것이 없어요.
show-take-a-seat = 먼저 자리를 골라 주세요.
show-seat-taken = { $name } 님 자리는 다른 휴대폰이 쓰고 있어요.
show-keep-your-seat = 퀴즈 쇼가 시작됐으니 자리를 지켜 주세요.

## Rooms

room-closed = 이 방은 닫혔어요.
room-shut = 진행자가 더 이상 들어오지 못하게 해 두었어요. 문을 열어 달라고 부탁해 보세요.
room-full = 아쉽지만 방이 꽉 찼어요.
room-no-nickname = 별명을 입력해 주세요.
room-nickname-taken = 누가 이미 그 별명을 쓰고 있어요. 다른 별명을 골라 주세요.
class-waiting = 학생을 기다리는 중
class-count = 학생 { $pupils }명 중 { $finished }명 완료
class-ended = 종료: { class-count }
too-many-teams = 팀은 { $most }개까지만 만들 수 있어요.

## Homework, and links that carry their own words

homework-solved = 맞힌 단어: { $size }개 중 { $solved }개
homework-first-time = 한 번에 맞힌 단어: { $size }개 중 { $first_time }개
homework-missed = 연습할 단어: { $missed }
homework-typed = { $word } 문제에 쓴 답: { $typed }
homework-typed-and-more = { $word } 문제에 쓴 답: { $typed } (표시하지 않은 답: { $more }개)
link-cut-off = 링크나 파일이 잘렸거나 바뀌었어요. 전체를 복사하거나 다시 보내 달라고 해 주세요.
link-foreign = 이 링크에는 Blanks에서 할 수 있는 게임이 없어요. 다시 보내 달라고 해 주세요.
link-later = 더 새로운 버전의 Blanks에서 만든 거예요. 그 버전으로 열어 주세요.
needs-the-program = 여러 기기에서 함께 하려면 기기를 이어 주는 Blanks 프로그램이 필요해요. README에 나온 대로 설치하고 “blanks serve --lan” 명령을 실행하세요. 이 페이지에서는 “Send home” 버튼으로 학생마다 혼자 풀 목록을 줄 수 있어요.

## Worksheets

sheet-untitled = 단어 퍼즐
sheet-name = 이름
sheet-date = 날짜
sheet-version = { $letter }형
sheet-bank = 보기
sheet-key = 정답지
sheet-task =
    { $clues ->
        [yes]
            { $bank ->
                [yes] 단서와 보기를 보고 빈칸을 채우세요.
               *[no] 단서를 보고 빈칸을 채우세요.
            }
       *[no]
            { $bank ->
                [yes] 보기에서 골라 빈칸을 채우세요.
               *[no] 빈칸을 채우세요.
            }
    }
sheet-note =
    { $whole ->
        [yes] { sheet-puzzles }. Blanks에서 만듦, 시드 { $seed }.
       *[no] 목록의 { $all }개 중 { sheet-puzzles }. Blanks에서 만듦, 시드 { $seed }.
    }
sheet-puzzles = { $count }문제
sheet-spelling = 맞춤법
sheet-cover-task = 단어를 보세요. 가리고 써 보세요. 그런 다음 확인하세요.
sheet-look = 살펴보기
sheet-write = 가리고 쓰기
sheet-teachers-copy = 교사용
sheet-read-out = 번호와 단어를 불러 주세요. 문장을 읽은 다음 단어를 한 번 더 불러 주세요.
sheet-withheld = 문장에 이 시험의 다른 단어가 나오면 학생용에는 빈 줄만 있어요.
sheet-first = 단어 { $all }개 중 1번부터 { $count }번까지.

## A text that is too long

field-too-long =
    { $field ->
        [nickname] 별명은 { $most }자까지 쓸 수 있어요.
        [teams] 팀 이름은 { $most }자까지 쓸 수 있어요.
        [clue] 단서는 { $most }자까지 쓸 수 있어요.
        [name] 목록 이름은 { $most }자까지 쓸 수 있어요.
       *[answer] 답은 { $most }자까지 쓸 수 있어요.
    }

## Requests that come to nothing

error-moved-on = 게임이 이미 다음으로 넘어갔어요.
error-host-only = 진행자만 쓸 수 있어요. 진행자라면 “blanks serve” 명령이 보여 준 링크를 열어 주세요.
error-storage = 미안해요, 잘 안 됐어요. 이유는 진행자의 터미널에 나와 있어요.
error-no-list = 그런 목록이 없어요. 삭제됐을 수도 있어요.
error-no-sitting = 이 게임은 이제 없어요. 새 게임을 시작해 주세요.
error-no-challenge = 그런 도전장이 없어요. 새 링크를 보내 달라고 해 주세요.
error-no-room = 그런 방이 없어요. 삭제됐을 수도 있어요.
error-no-code = 그 코드에 맞는 방이 없어요. 확인하고 다시 해 보세요.
error-no-seat = 이제 이 방에 들어와 있지 않아요. 다시 참여해 주세요.
error-damaged-game = 게임이 손상되어 계속할 수 없어요. 새 게임을 시작해 주세요.
error-too-many = 너무 여러 번 시도했어요. 잠시 기다려 주세요.
error-too-slow = 시간이 너무 오래 걸렸어요. 다시 해 보세요.
error-wrong-address = 진행자 화면에 있는 주소나 “blanks serve” 명령이 보여 준 주소를 써 주세요.
error-not-shared = 지금은 진행자가 다른 기기의 참여를 막아 두었어요. 켜 달라고 부탁해 보세요.
error-not-public = 이 주소는 방에 참가할 때만 씁니다. 진행자의 초대를 이용해 주세요.

## Every page

page-home-link = Blanks: 홈
page-language = 이 페이지의 언어
page-translated = 이 번역은 언어 모델이 작성했어요.
page-needs-scripts = Blanks에는 JavaScript가 필요해요. 설정에서 켜 주세요.
page-too-old = 브라우저가 너무 오래되어 Blanks 페이지가 작동하지 않을 수 있어요. 업데이트하거나 Safari 15.4, Chrome 100, Firefox 115 이상을 써 주세요.
page-refused = 이 주소로는 Blanks에 접속할 수 없어요

## The pages' own labels. A page fills their gaps, so none may have a plural.

label-title-home = Blanks
label-title-play = 게임 · Blanks
label-title-projector = 프로젝터 · Blanks
label-title-class = 수업 · Blanks
label-title-join = 참여 · Blanks
label-title-pupil = 내 단어 · Blanks
label-title-stage = { label-show-name }
label-title-podium = 내 자리 · Blanks
label-title-missing = 찾을 수 없음 · Blanks
label-sorry = 미안해요!
label-go-home = 홈으로
label-try-again = 다시 시도
label-missing-heading = 여기는 빈칸이네요
label-missing = 이 주소에는 페이지가 없어요.
label-unreachable = Blanks에 연결할 수 없어요. 아직 실행 중인가요?
label-failed = 잘 안 됐어요.
label-let-others-join = 다른 기기 참여 허용
label-address-to-share = 공유할 주소
label-switch-is-off = 지금은 이 컴퓨터에서만 할 수 있어요.
label-switch-is-on = 방화벽이 물으면 Blanks를 허용해 주세요. 기기는 모두 같은 네트워크에 있어야 해요.
label-switch-resumed = Blanks를 다시 시작하기 전에 다른 기기가 게임 중이어서 다시 참여할 수 있어요.
label-locked-out = 다른 기기의 자리가 있지만, Blanks를 다시 시작한 뒤로 참여할 수 없어요.
label-no-network = 이 컴퓨터는 네트워크에 연결되어 있지 않아요. Wi-Fi나 핫스팟에 연결해 주세요.
label-link-only-here = 지금은 이 링크가 이 컴퓨터에서만 열려요. 다른 기기에서 쓰려면 진행자가 홈에서 참여를 허용한 뒤 링크를 다시 만들어 주세요.
label-reconnecting = 다시 연결하는 중…
label-unsaved = 저장이 멈춰서, 다시 저장할 수 있을 때까지 Blanks가 모든 내용을 메모리에 보관하고 있어요. 끄지 마세요. 이유는 터미널에 나와 있어요.
label-close = 닫기
label-cancel = 취소
label-copy = 복사
label-copied = 복사됨
label-copy-by-hand = 선택됨: 이제 복사하세요

## Labels: choosing a game

label-home-heading = Blanks: 글자 맞히기 게임
label-teach-heading = 가르치기
label-teach = 목록을 붙여 넣고 프로젝터나 태블릿, 종이로 풀어 보세요.
label-file-teach = 목록을 붙여 넣고 프로젝터로 풀거나, 인쇄하거나, 숙제로 보내세요.
label-this-computer = 이 컴퓨터
label-about-show = TV에는 돌림판을 띄우고 휴대폰은 버저로 써서 퀴즈 쇼를 열어 보세요.
label-file-about-show = 화면 하나로 돌림판과 컴퓨터 참가자가 있는 퀴즈 쇼를 열어 보세요.
label-have-a-code = 방 코드가 있나요?
label-play = 게임하기
label-mode-hangman = 행맨
label-mode-puzzle = 문구 퍼즐
label-mode-daily = 오늘의 단어
label-mode-daily_phrase = 오늘의 문구
label-mode-run = 서바이벌
label-mode-evil = 심술쟁이 행맨
label-mode-reverse = 거꾸로 행맨
label-mode-practice = 연습
label-mode-challenge = 친구의 도전장
label-mode-projector = 프로젝터
label-about-hangman = 기회를 다 쓰기 전에 단어를 맞혀요.
label-about-puzzle = 되도록 적은 시도로 문구를 알아내요.
label-today = 오늘
label-about-daily = 하루에 한 단어, 모두가 같은 문제를 풀어요.
label-about-par = 목표는 잘하는 사람이 낼 만한 기록이에요.
label-about-run = 주어진 기회로 단어를 계속 맞혀요. 목표보다 적게 틀리면 기회를 한 번 되찾아요.
label-go-on = 이어 하기
label-in-english = 영어로 진행
label-your-days = 내 달력
label-earlier-month = 이전 달
label-later-month = 다음 달
label-word-solved = 단어 맞힘
label-word-unsolved = 단어 못 맞힘
label-phrase-solved = 문구 맞힘
label-phrase-unsolved = 문구 못 맞힘
label-pick-a-theme = 주제 고르기
label-picture-packs = 여러 언어로 푸는 그림 단서
label-challenge = 친구에게 도전장 보내기
label-challenge-secret = 나만의 비밀 단어나 문구
label-challenge-make = 링크 만들기
label-challenge-send = 이 링크를 보내세요. 정답은 드러나지 않아요.
label-challenge-copy = 링크 복사
label-optional-clue = 단서 (없어도 돼요)
label-language = 언어
label-language-not-set = 설정 안 함
label-change-game = 게임 바꾸기
label-game = 게임
label-words-from = 단어 목록
label-group-saved = 내 목록
label-group-words = 단어와 문구
label-group-themes = 주제
label-group-pictures = 그림
label-misses-allowed = 틀릴 수 있는 횟수
label-show-clues = 단서 보기
label-clues-always = 항상
label-clues-ask = 요청할 때
label-clues-never = 안 보기
label-difficulty = 난이도
label-difficulty-any = 모두
label-difficulty-easy = 쉬움
label-difficulty-medium = 보통
label-difficulty-hard = 어려움
label-figure = 그림
label-figure-balloons = 풍선
label-figure-snowman = 눈사람
label-figure-flower = 꽃
label-figure-gallows = 허수아비

## Labels: playing

label-letters = 글자
label-key-hit = { $letter }, 찾음
label-key-picked = { $letter }, 고름
label-key-miss = { $letter }, 없음
label-pick-a-letter = 글자를 골라 보세요.
label-type-a-letter = 글자 입력
label-not = 없는 글자
label-wrong-answers = 틀린 답
label-waiting = 처리를 기다리는 중: { $moves }
label-not-played = 게임이 이미 넘어가서 반영되지 않았어요: { $moves }
label-your-secret = 내 비밀 문제
label-your-move = 내 선택
label-category = 주제: { $category }.
label-clue-is = 단서: { $clue }.
label-tally = { $tally }.
label-letter-or-answer = 글자 하나 또는 정답 전체
label-know-the-answer = 정답을 알겠나요?
label-guess = 맞히기
label-clue = 단서
label-hint = 힌트
label-give-up = 포기
label-give-up-question = 포기하고 정답을 볼까요?
label-give-up-yes = 네, 포기할래요
label-play-again = 다시 하기
label-new-run = 새 서바이벌
label-end-run = 서바이벌 끝내기
label-end-run-question = 서바이벌을 끝내고 정답을 볼까요? 페이지만 나가면 나중에 이어서 할 수 있어요.
label-end-run-yes = 네, 끝낼게요
label-more-games = 다른 게임
label-share = 결과 공유
label-review = 돌아보기
label-review-heading = 내 선택과 도우미의 선택 비교
label-shape-note = 문구라면 3 4처럼 단어마다 글자 수를 써 주세요.
label-start = 시작
label-tap-places = 글자가 있는 자리를 모두 누르세요.
label-place = { $place }번 자리
label-there = 여기 있어요
label-not-there = 없어요
label-take-back = 되돌리기
label-what-was-it = 정답이 뭐였나요?
label-tell-me = 알려 주기
label-teams = 팀
label-show-the-answer = 정답 보기
label-show-the-answer-question = 이 단어를 끝내고 모두에게 정답을 보여 줄까요?
label-show-the-answer-yes = 네, 보여 주세요
label-undo = 되돌리기
label-redo = 다시 실행
label-next-word = 다음 단어
label-type-a-secret = 비밀 문제 입력
label-retype = 비밀 문제 다시 입력
label-retype-note = 이 문제를 처음부터 다시 시작하고, 점수는 그 전으로 돌아가요.
label-in-order = 목록 순서대로 진행
label-full-screen = 전체 화면

## Labels: spelling, and words that are spoken

label-spell-it = 단어 전체를 입력하세요.
label-your-spelling = 내가 쓴 철자
label-check = 확인
label-delete-letter = 한 글자 지우기
label-key-shift = 시프트, 대문자 입력
label-key-space = 띄어쓰기
label-key-apostrophe = 아포스트로피
label-key-hyphen = 붙임표
label-look-carefully = 잘 보세요. 곧 가려져요.
label-cover-it = 가리기
label-look-again = 다시 보기
label-hear = 듣기
label-slower = 더 천천히
label-read-clue = 단서 듣기
label-no-voice = 이 기기에는 { $language } 음성이 없어서 읽어 줄 수 없어요. 게임은 그대로 할 수 있어요.

## Labels: learning words, a test of them, and stars

label-step-learn = 익히기
label-step-practise = 연습
label-step-test = 시험
label-steps = 단계
label-step-done = { $step }: 완료
label-next-step = 다음: { $step }
label-done-so-far = { $size }개 중 { $done }개 완료
label-stop-here = 여기서 멈추고 다른 날 이어서 해도 돼요.
label-more-words = 아직 남은 단어가 있어요.
label-look-then-cover = 보면서 소리 내어 읽으세요. 그런 다음 가리세요.
label-hear-sentence = 문장
label-covered = 단어가 가려져 있어요.
label-you-wrote = 내가 쓴 것
label-word-is = 바른 단어
label-letters-lacking = 빠진 글자: { $letters }.
label-letters-extra = 필요 없는 글자: { $letters }.
label-word-number = { $number }번 단어
label-test-type = 단어를 입력하세요. 기회는 한 번이에요.
label-test-listen = 잘 듣고 입력하세요. 기회는 한 번이에요.
label-test-teacher = 선생님 말씀을 잘 들으세요. 기회는 한 번이에요.
label-ask-teacher = 이 기기는 읽어 줄 수 없어요. 선생님께 { $number }번 단어를 불러 달라고 하세요.
label-skip-word = 건너뛰기
label-skip-word-question = 이 단어를 건너뛸까요? 다시 돌아올 수 없어요.
label-skip-word-yes = 네, 건너뛸래요
label-wait-for-teacher = 다 했어요! 선생님을 기다려 주세요.
label-test-over = 시험이 끝났어요
label-your-words = 내 단어
label-spelt-right = 맞음
label-skipped = 건너뜀
label-your-stars = 내 별
label-stars = 별: { $stars }개
label-stars-before = 지난번까지
label-stars-now = 이번
label-hand-in = 제출하기
label-your-code = 내 코드
label-code-note = 선생님께 보여 드릴 수 있게 이 코드를 공책에 적으세요.
label-message-note = 또는 이 메시지 전체를 선생님께 보내세요.
label-share-message = 공유
label-title-cards = 익히기 · Blanks
label-show-it = 보여 주기
label-word-before = 이전
label-cards-keys = 프레젠터나 방향키로 가리고, 보여 주고, 넘길 수 있어요.

## Labels: setting up the projector

label-about-projector = 모두가 함께하는 큰 화면 게임이에요. 정답은 게임이 끝나야 보여요.
label-first-secret = 또는 안 보이게 입력한 비밀 문제로 시작
label-play-together = 함께 하기
label-team-number = { $number }팀
label-team-names = 여우, 고래, 개구리, 사자, 부엉이, 홍학
label-unseen-secret = 비밀 문제 (화면에 안 보여요)
label-play-it = 이걸로 하기

## Labels: rooms and classes

label-join-a-room = 방에 참여하기
label-join-in = 함께하기
label-join = 참여
label-room-code = 방 코드
label-your-nickname = 내 별명
label-carry-on = { $nickname } 님으로 계속하기
label-tap-your-name = 내 이름을 누르세요
label-not-listed = 내 이름이 없어요
label-name-in-use = { $nickname } 님은 이미 들어와 있어요. 본인인가요?
label-that-is-me = 네, 저예요
label-go-back = 뒤로
label-claim-waiting = 선생님이나 진행자에게 들여보내 달라고 하세요. 내 번호는 { $number }번이에요.
label-claim-refused = 입장이 허락되지 않았어요. 이름을 확인해 주세요.
label-claim-asks = { $nickname } 님이 { $number }번이 표시된 기기에서 계속하고 싶어 해요.
label-let-in = 들여보내기
label-refuse = 거절
label-someone-else = 다른 사람
label-room-language = 모두가 쓸 언어
label-own-language = 기기별 언어
label-how-to-join = 참여 방법
label-qr-code = 참여용 QR 코드
label-scan-this = 스캔하거나 { $address }에 접속해 다음 코드를 입력하세요
label-another-try = 다시 도전
label-solved = { $size }개 중 { $solved }개 맞힘
label-well-done = 잘했어요!
label-class-ended = 수업이 끝났어요
label-class-results = 결과 (정답 포함)
label-end-class = 수업 끝내기
label-end-class-question = 모두의 수업을 끝내고 결과를 볼까요?
label-end-test-question = 모두의 시험을 끝내고 각자의 점수를 알려 줄까요?
label-test-words = 단어와 점수 (화면에 띄우지 마세요)
label-end-class-yes = 네, 끝낼게요
label-finished = 완료
label-so-far = { $size }개 중 { $solved }개
label-remove-pupil = { $nickname } 님 내보내기
label-remove-pupil-question = { $nickname } 님을 내보내고 결과도 지울까요?
label-remove-pupil-yes = 네, 내보낼게요
label-close-door = 문 닫기
label-open-door = 문 열기
label-door-shut = 문이 닫혀 있어서 새로 참여할 수 없어요.
label-same-device = { $names } 님과 같은 기기
label-class-needs-program = 이 페이지에서는 학생 기기가 참여할 수 없어요. 참여하게 하려면 README에 나온 대로 Blanks 프로그램을 설치하고 “blanks serve --lan” 명령을 실행하세요.

## Labels: homework, and the one-file page

label-title-homework = 숙제 · Blanks
label-who-is-playing = 누가 할 건가요?
label-your-name = 내 이름
label-name-needed = 이름을 입력해 주세요.
label-not-name = { $name } 님이 아닌가요?
label-unnamed-work = 이 기기에서 누군가 이미 이 숙제를 시작했어요. { $name } 님이 했나요?
label-not-me = 아니요, 다른 사람이에요
label-earlier-work = 이 기기에는 전에 하던 숙제가 남아 있지만 학교 사이트에는 기록이 없어요. 하던 숙제를 이어서 할까요?
label-preview = 미리 보기예요. 아무것도 저장되지 않아요.
label-not-counted = 학교 사이트에서 보기 전용으로 열었기 때문에 지금 하는 것은 반영되지 않아요.
label-attempt = { $number }번째 도전
label-how-it-went = 지금까지의 결과
label-see-summary = 내 요약 보기
label-copy-summary = 요약 복사
label-print = 인쇄
label-start-again = 처음부터 다시
label-start-again-question = 첫 단어부터 다시 할까요? 이번 도전은 요약에 남아요.
label-start-again-yes = 네, 다시 할래요
label-progress-unkept = 이 브라우저는 진행 상황을 저장하지 않아요. 페이지를 닫기 전에 끝까지 풀어 주세요.
label-progress-offline = 인터넷에 연결되어 있지 않아서 최근에 한 내용이 학교 사이트에 없을 수도 있어요. 다시 연결되면 이 기기에서 이 숙제를 다시 열어 주세요.
label-progress-unsent = 학교 사이트에 진행 상황이 전달되지 않았어요. 이 페이지를 열어 두고, 다 풀면 요약을 복사해 주세요.
label-file-unsaved = 저장 공간이 꽉 찼거나 꺼져 있어서 이 브라우저에 목록과 게임이 저장되지 않아요. 탭을 닫거나 새로 고치면 사라지니, 남기고 싶은 목록은 내려받아 두세요.
label-some-unreadable = 이 브라우저에 저장된 것 중 일부는 손상됐거나 더 새로운 버전의 Blanks에서 만든 거예요. 지우지 않고 건너뛰었어요.
label-one-screen = 모두 이 화면에서 함께 해요. 휴대폰을 버저로 쓰려면 README에 나온 대로 Blanks 프로그램을 설치하고 “blanks serve --lan” 명령을 실행하세요.
label-file-no-phone-note = 키보드를 번갈아 쓰거나 화면을 누르세요.
label-file-seat-no-phone = 이 화면에서
label-file-link-only-here = 지금은 이 링크가 이 컴퓨터에서만 열려요. 다른 기기에서 하려면 이 페이지를 웹사이트에 올리고 거기서 링크를 만들어 주세요.
label-file-unreachable = Blanks의 일부를 불러오지 못했어요. 인터넷 연결을 확인하고 다시 해 보세요.
label-engine-stopped = 미안해요, Blanks에서 처리하지 못했어요. 저장된 내용은 그대로 있으니 다시 해 보세요.
label-download-page = Blanks를 파일 하나로 내려받기
label-licences = 라이선스
label-works-offline = 이제 이 기기에서는 인터넷 없이도 Blanks를 쓸 수 있어요.
label-leave-question = 이 페이지에서 나갈까요? 바꾼 내용이 저장되지 않았어요.

## Labels: the game show

label-show-name = Blanks 퀴즈 쇼
label-start-the-show = 퀴즈 쇼 시작
label-no-phone-note = 휴대폰이 없는 사람은 이 화면에서 해요.
label-players = 참가자
label-in-the-audience = 관객석
label-take-a-seat = 자리 고르기
label-wrong-seat = 잘못 앉았나요? 자리 바꾸기
label-play-as = { $name } 님으로 참가
label-join-team = { $name } 팀에 참가
label-how-to-sit = 자리를 골라 참가하세요. 다른 기기에 자리가 있었다면 같은 별명으로 다시 들어오세요.
label-spin = 돌리기
label-pass = 넘기기
label-pass-question = 넘길까요? 보너스 라운드에는 두 번째 기회가 없어요.
label-pass-yes = 네, 넘길게요
label-wait-for-the-wheel = 돌림판이 아직 돌고 있어서 반영되지 않았어요: { $moves }
label-not-your-move = 지금은 여기서 글자를 부를 수 없어서 반영되지 않았어요: { $moves }
label-not-sent = 연결이 끊겨서 반영되지 않았을 수 있어요: { $moves }
label-answer-cut-off = { $name } 님이 답을 다 쓰기 전에 차례가 끝나서 반영되지 않았어요.
label-solve = 정답 도전
label-your-answer = 내 답
label-vowel-price = 모음: { $price }
label-buzz = 버저!
label-buzz-for = 버저: { $name }
label-banked = 적립
label-amount-banked = { $amount } 적립
label-amount-tonight = 합계 { $amount }
label-seat-winner = 우승
label-seat-to-play = 차례
label-seat-locked-out = 기회 끝
label-seat-computer = 컴퓨터
label-seat-phone = 휴대폰: { $nickname }
label-seat-no-phone = 아직 휴대폰 없음
label-the-winner = 우승자
label-the-winner-is = 우승자는 바로
label-wheel = 돌림판.
label-wheel-shows = 돌림판이 { $wedge } 칸을 가리켜요.
label-wheel-spinning = 돌림판이 돌고 있어요.
label-round-and-round = 빙글빙글 돌아갑니다…
label-wedge-bankrupt = 파산
label-wedge-lose_a_turn = 한 번 쉬기
label-tile-turned = { $letter }: { $word }번 단어, { $place }번 글자.
label-seconds-left = 남은 시간: { $seconds }초
label-ten-seconds-left = 10초 남았어요.

## Labels: the host's buttons on the stage

label-mute = 음소거
label-open-desk = 진행자 화면 (정답 포함)
label-another-show = 새 퀴즈 쇼
label-hurry = 컴퓨터 차례 건너뛰기
label-rematch = 재대결
label-used-letters = 나온 글자: { $letters }
label-home = 홈
label-pause = 일시 정지
label-resume = 계속
label-skip = 건너뛰기
label-turn-a-tile = 한 칸 열기
label-final-spin = 마지막 돌리기
label-final-spin-question = 마지막으로 돌릴까요? 이번이 마지막 라운드가 돼요.
label-final-spin-yes = 네, 돌릴게요
label-final-spin-no-round = 지금은 끝낼 라운드가 없어요.
label-final-spin-too-late = 라운드가 먼저 끝나서 마지막 돌리기는 하지 않았어요.
label-final-spin-waits = 이번 동작이 끝나면 마지막 돌리기를 해요.
