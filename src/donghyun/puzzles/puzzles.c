/* The puzzles, in an order that teaches the language one idea at a time. */
#include "donghyun/puzzles/puzzles.h"

#include "donghyun/puzzles/answers.h"

static const CodePuzzle PUZZLES[CODE_PUZZLE_COUNT] = {
    {
        .name = {"토끼 세 마리", "Three rabbits"},
        .topic = {"출력", "Printing"},
        .task = {"동현주에서는 토끼 세 마리가 나란히 서면 잡혀요. 3을 출력하세요.",
                 "In Zoo, three rabbits in a row are caught. Print 3."},
        .hint = {"뿡뿡 뒤에 수를 쓰면 그 수가 출력돼요. 도옹은 1, 도오옹은 2예요. 붙여 쓰면 더해지니 "
                 "도옹도옹도 2예요.",
                 "뿡뿡 prints the number after it. 도옹 is 1 and 도오옹 is 2. Numbers that touch are added, "
                 "so 도옹도옹 is 2 as well."},
        .example = "",
        .answer = answer_three,
        .par = {.length = 18, .steps = 3},
    },
    {
        .name = {"백 점", "Full marks"},
        .topic = {"곱하기", "Multiplying"},
        .task = {"포동이가 백 점을 받았어요! 100을 출력하세요.", "Podong has got full marks! Print 100."},
        .hint = {"수 사이를 띄우면 곱해져요. 도오옹 도오오옹은 2 × 3이에요. 무엇을 곱하면 100이 될까요?",
                 "A space multiplies: 도오옹 도오오옹 is 2 × 3. Which small numbers multiply to 100?"},
        .example = "",
        .answer = answer_hundred,
        .par = {.length = 31, .steps = 3},
    },
    {
        .name = {"셋, 둘, 하나", "Three, two, one"},
        .topic = {"줄 바꿈", "New lines"},
        .task = {"곧 게임이 시작돼요. 3, 2, 1을 한 줄에 하나씩 출력하세요.",
                 "The game is about to start. Print 3, 2 and 1, each on its own line."},
        .hint = {"문장은 위에서부터 차례로 실행돼요. 뿡뿡뿡만 쓴 문장은 줄을 바꿔요.",
                 "Statements run from the top down. 뿡뿡뿡 on its own starts a new line of output."},
        .example = "",
        .answer = answer_three_two_one,
        .par = {.length = 33, .steps = 7},
    },
    {
        .name = {"메아리", "Echo"},
        .topic = {"입력", "Input"},
        .task = {"성의 지하에서는 메아리가 울려요. 수 하나(-1000부터 1000까지)를 읽어 그대로 출력하세요.",
                 "The castle's cellar has an echo. Read a number (-1000 to 1000) and print it."},
        .hint = {"꽥꽥은 입력에서 수를 하나 읽어요. 수를 쓸 수 있는 곳이면 어디에나 쓸 수 있어요.",
                 "꽥꽥 reads one number from the input. It can stand wherever a number can."},
        .example = "7",
        .edge_cases = {{"0", INPUT_WITH_ZERO}, {"-1000", INPUT_SMALLEST}, {"1000", INPUT_LARGEST}},
        .seeded = {.count = 1, .lowest = -1000, .highest = 1000},
        .answer = answer_echo,
        .par = {.length = 16, .steps = 60},
    },
    {
        .name = {"뼈다귀 모으기", "Bones"},
        .topic = {"더하기", "Adding"},
        .task = {"포동이가 뼈다귀를 어제 A개, 오늘 B개 찾았어요. A와 B(0부터 1000까지)를 읽어 합을 "
                 "출력하세요.",
                 "Podong found A bones yesterday and B today. Read A and B (0 to 1000) and print their sum."},
        .hint = {"꽥꽥은 쓸 때마다 다음 수를 읽어요. 띄우지 않고 붙여 쓰면 더해져요.",
                 "Each 꽥꽥 reads the next number. Things written together, with no space, are added."},
        .example = "3 4",
        .edge_cases = {{"0 0", INPUT_SMALLEST}, {"1000 1000", INPUT_LARGEST}, {"0 9", INPUT_WITH_ZERO}},
        .seeded = {.count = 2, .lowest = 0, .highest = 1000},
        .answer = answer_sum,
        .par = {.length = 18, .steps = 60},
    },
    {
        .name = {"네모난 판", "Square board"},
        .topic = {"변수", "Variables"},
        .task = {"가로와 세로가 모두 N칸인 판이 있어요. N(1부터 1000까지)을 읽어 모두 몇 칸인지 출력하세요.",
                 "A board is N cells wide and N cells high. Read N (1 to 1000) and print how many cells it "
                 "has."},
        .hint = {"같은 입력은 한 번만 읽을 수 있어요. 동현아 꽥꽥으로 변수에 담아 두면, 동현이라고 써서 몇 "
                 "번이든 꺼낼 수 있어요.",
                 "A number can be read only once. 동현아 꽥꽥 stores it in a variable, and then 동현 gives "
                 "it as often as you like."},
        .example = "8",
        .edge_cases = {{"1", INPUT_SMALLEST}, {"1000", INPUT_LARGEST}},
        .seeded = {.count = 1, .lowest = 1, .highest = 1000},
        .answer = answer_square,
        .par = {.length = 23, .steps = 80},
    },
    {
        .name = {"남은 체력", "Health left"},
        .topic = {"빼기", "Subtracting"},
        .task = {"체력이 A인 기사가 피해를 B만큼 입었어요. A와 B(0부터 1000까지)를 읽어 A - B를 출력하세요. "
                 "음수일 수도 있어요.",
                 "A knight with A health takes B damage. Read A and B (0 to 1000) and print A - B, which "
                 "may be negative."},
        .hint = {"빼기는 없지만 ㅠ가 -1이에요. B에 ㅠ를 곱해 둘째 변수에 담고(동동현아), 두 변수를 더해 "
                 "보세요.",
                 "There is no minus, but ㅠ is -1. Store B times ㅠ in a second variable (동동현아), and "
                 "then add the two variables."},
        .example = "10 3",
        .edge_cases = {{"5 5", INPUT_EQUAL}, {"0 1000", INPUT_FIRST_SMALLER}, {"1000 0", INPUT_WITH_ZERO}},
        .seeded = {.count = 2, .lowest = 0, .highest = 1000},
        .answer = answer_difference,
        .par = {.length = 31, .steps = 100},
    },
    {
        .name = {"도토리 나누기", "Acorns"},
        .topic = {"나누기", "Dividing"},
        .task =
            {"도토리 A개(0부터 1000까지)를 다람쥐 B마리(1부터 100까지)가 똑같이 나눠요. A와 B를 읽어 한 "
             "마리의 몫을, 다음 줄에 남는 개수를 출력하세요.",
             "Squirrels share acorns equally. Read how many acorns there are (0 to 1000), and then how "
             "many squirrels (1 to 100). Print each one's share, and on the next line how many are left."},
        .hint = {"뚱띠는 몫을, 또치는 나머지를 구해요. 두 수를 두 번씩 써야 하니 먼저 변수에 담으세요.",
                 "뚱띠 divides, and 또치 gives the remainder. You need both numbers twice, so store them "
                 "first."},
        .example = "17 5",
        .edge_cases = {{"0 1", INPUT_SMALLEST},
                       {"1000 100", INPUT_LARGEST},
                       {"3 8", INPUT_FIRST_SMALLER},
                       {"6 6", INPUT_EQUAL}},
        .deal = deal_acorns,
        .answer = answer_shares,
        .par = {.length = 44, .steps = 140},
    },
    {
        .name = {"비밀 글자", "Secret letter"},
        .topic = {"글자", "Characters"},
        .task = {"성문의 암호는 N번째 알파벳이에요. N(1부터 26까지)을 읽어 그 대문자를 출력하세요. 1은 A, "
                 "26은 Z예요.",
                 "The castle's password is letter N of the alphabet. Read N (1 to 26) and print that "
                 "capital letter: 1 is A, and 26 is Z."},
        .hint = {"뿡뿡뿡 뒤에 수를 쓰면 그 번호의 글자가 나와요. A는 65, B는 66이에요. 64를 먼저 변수에 "
                 "담아 보세요.",
                 "뿡뿡뿡 with a number prints the character that has that code. A is 65 and B is 66. Try "
                 "storing 64 in a variable first."},
        .example = "4",
        .edge_cases = {{"1", INPUT_SMALLEST}, {"26", INPUT_LARGEST}},
        .seeded = {.count = 1, .lowest = 1, .highest = 26},
        .answer = answer_letter,
        .par = {.length = 37, .steps = 80},
    },
    {
        .name = {"평균 점수", "Average score"},
        .topic = {"소수점", "Decimals"},
        .task = {"두 판의 점수(0부터 1000까지)를 읽어 평균을 소수 셋째 자리까지 출력하세요.",
                 "Read the scores of two games (0 to 1000) and print their average, with three decimals."},
        .hint = {"포동이는 수를 1000으로 나눠 소수로 출력해요. 3.500을 얻으려면 3500을 주면 돼요. 나누기는 "
                 "소수를 버리니 곱하기부터 하세요.",
                 "포동이 prints a number divided by 1000, so 3500 comes out as 3.500. Dividing drops the "
                 "fraction, so multiply first."},
        .example = "3 4",
        .edge_cases = {{"0 0", INPUT_SMALLEST}, {"1000 1000", INPUT_LARGEST}, {"0 1", INPUT_WITH_ZERO}},
        .seeded = {.count = 2, .lowest = 0, .highest = 1000},
        .answer = answer_average,
        .par = {.length = 42, .steps = 60},
    },
    {
        .name = {"짝 맞추기", "A matching pair"},
        .topic = {"조건", "Conditions"},
        .task = {"카드 두 장의 수(1부터 99까지)를 읽어, 같으면 1을, 다르면 0을 출력하세요.",
                 "Read the numbers on two cards (1 to 99). Print 1 if they are the same, and 0 if not."},
        .hint = {"'신중동 식? 문장'은 식이 0일 때만 문장을 실행해요. 같은 두 수의 차는 0이에요. 변수는 "
                 "처음에 모두 0이에요.",
                 "'신중동 value? statement' does the statement only if the value is 0. Equal numbers differ "
                 "by 0. Every variable starts as 0."},
        .example = "7 7",
        .edge_cases = {{"1 2", INPUT_FIRST_SMALLER},
                       {"99 98", INPUT_FIRST_LARGER},
                       {"1 1", INPUT_SMALLEST},
                       {"99 99", INPUT_LARGEST}},
        .deal = deal_two_often_equal,
        .answer = answer_sameness,
        .par = {.length = 37, .steps = 100},
    },
    {
        .name = {"최고 기록", "High score"},
        .topic = {"비교", "Comparing"},
        .task = {"두 점수(-1000부터 1000까지)를 읽어 더 큰 쪽을 출력하세요. 같으면 그 점수를 한 번만 "
                 "출력하세요.",
                 "Read two scores (-1000 to 1000) and print the higher. If they are equal, print that score "
                 "once."},
        .hint = {"'뭉치 식? 문장'은 식이 음수일 때만 문장을 실행해요. A - B가 음수라면 어느 쪽이 더 클까요?",
                 "'뭉치 value? statement' does the statement only if the value is negative. If A - B is "
                 "negative, which is higher?"},
        .example = "30 50",
        .edge_cases = {{"9 2", INPUT_FIRST_LARGER},
                       {"4 4", INPUT_EQUAL},
                       {"-7 -3", INPUT_NEGATIVE},
                       {"0 -1000", INPUT_WITH_ZERO},
                       {"1000 1000", INPUT_LARGEST}},
        .seeded = {.count = 2, .lowest = -1000, .highest = 1000},
        .answer = answer_larger,
        .par = {.length = 51, .steps = 140},
    },
    {
        .name = {"카운트다운", "Countdown"},
        .topic = {"반복", "Loops"},
        .task = {"대포가 곧 발사돼요! N(1부터 100까지)을 읽어 N부터 1까지 한 줄에 하나씩 출력하세요.",
                 "The cannon is about to fire! Read N (1 to 100) and print the numbers from N down to 1, "
                 "each on its own line."},
        .hint = {"신중동역은 그 번호의 문장으로 가요. 출력하고, 1을 빼고, 아직 0이 아니면 위로 "
                 "돌아가세요. 양수에 ㅠ를 곱하면 음수가 돼요.",
                 "신중동역 goes to the statement with that number. Print, take 1 away, and go back unless "
                 "you have reached 0. A positive number times ㅠ is negative."},
        .example = "4",
        .edge_cases = {{"1", INPUT_SMALLEST}, {"100", INPUT_LARGEST}},
        .seeded = {.count = 1, .lowest = 1, .highest = 100},
        .answer = answer_countdown,
        .par = {.length = 44, .steps = 3696},
    },
    {
        .name = {"동전 세기", "Counting coins"},
        .topic = {"반복해서 읽기", "Reading in a loop"},
        .task = {"동전의 값(1부터 500까지)이 차례로 들어오고, 0이 오면 끝이에요. 모두 얼마인지 출력하세요. "
                 "동전은 19개까지이고, 없을 수도 있어요.",
                 "The values of some coins (1 to 500) come one after another, and then a 0. Print their "
                 "total. There are up to 19 coins, and there may be none."},
        .hint = {"변수 하나에는 방금 읽은 수를, 다른 하나에는 지금까지의 합을 담으세요. 읽은 수가 0이 "
                 "아니면 다시 읽으러 가요.",
                 "Keep the number just read in one variable, and the total so far in another. Unless you "
                 "read 0, go back and read again."},
        .example = "100 50 10 0",
        .edge_cases = {{"0", INPUT_SMALLEST}, {"5 5 0", INPUT_EQUAL}},
        .deal = deal_coins,
        .answer = answer_total,
        .par = {.length = 44, .steps = 645},
    },
    {
        .name = {"블록 계단", "Block stairs"},
        .topic = {"반복 안의 반복", "Loops in loops"},
        .task = {"N(1부터 20까지)을 읽어 N줄짜리 계단을 출력하세요. 첫 줄에는 #이 하나이고, 줄마다 하나씩 "
                 "늘어나요.",
                 "Read N (1 to 20) and print stairs of N lines. The first line has one #, and each line has "
                 "one more than the last."},
        .hint = {"#은 35번 글자예요. 반복 안에 반복을 넣으세요. 안쪽은 한 줄의 #을, 바깥쪽은 줄을 세요.",
                 "# is character 35. Put one loop inside another: the inner counts the blocks of a line, "
                 "and the outer counts the lines."},
        .example = "3",
        .edge_cases = {{"1", INPUT_SMALLEST}, {"20", INPUT_LARGEST}},
        .seeded = {.count = 1, .lowest = 1, .highest = 20},
        .answer = answer_stairs,
        .par = {.length = 102, .steps = 7115},
    },
    {
        .name = {"토끼 가족", "Rabbit family"},
        .topic = {"값 옮기기", "Moving values"},
        .task = {"토끼가 달마다 1, 1, 2, 3, 5, 8…마리로 늘어나요. 앞의 두 달을 더한 만큼이에요. N(1부터 "
                 "70까지)을 읽어 N번째 달의 토끼 수를 출력하세요.",
                 "Month by month there are 1, 1, 2, 3, 5, 8… rabbits: each number is the sum of the two "
                 "before it. Read N (1 to 70) and print the number for month N."},
        .hint = {"지난달과 이번 달을 변수 둘에 담으세요. 둘의 합을 또 다른 변수에 잠깐 담아 두고, 한 달씩 "
                 "밀어 옮기면 돼요.",
                 "Keep last month and this month in two variables. Put their sum in another for a moment, "
                 "and then move each along by a month."},
        .example = "7",
        .edge_cases = {{"1", INPUT_SMALLEST}, {"70", INPUT_LARGEST}, {"2", INPUT_ORDINARY}},
        .seeded = {.count = 1, .lowest = 1, .highest = 70},
        .answer = answer_rabbits,
        .par = {.length = 81, .steps = 2930},
    },
    {
        .name = {"행운의 수", "Lucky number"},
        .topic = {"자리 나누기", "Digits"},
        .task = {"점수의 각 자리 숫자를 모두 더하면 행운의 수가 돼요. 점수(0부터 999999999까지)를 읽어 "
                 "행운의 수를 출력하세요.",
                 "Add up the digits of a score to get its lucky number. Read a score (0 to 999999999) and "
                 "print its lucky number."},
        .hint = {"10으로 나눈 나머지는 마지막 자리이고, 몫은 그 자리를 뗀 수예요. 0이 될 때까지 반복하세요.",
                 "The remainder after dividing by 10 is the last digit, and dividing by 10 takes that digit "
                 "off. Repeat until nothing is left."},
        .example = "2048",
        .edge_cases = {{"0", INPUT_SMALLEST}, {"999999999", INPUT_LARGEST}, {"100000000", INPUT_WITH_ZERO}},
        .seeded = {.count = 1, .lowest = 0, .highest = 999999999},
        .answer = answer_digit_sum,
        .par = {.length = 89, .steps = 764},
    },
    {
        .name = {"삼육구", "Three, six, nine"},
        .topic = {"자리와 조건", "Testing digits"},
        .task = {"삼육구 놀이에서는 수에 든 3, 6, 9마다 박수를 한 번 쳐요. 수(1부터 999999999까지)를 읽어 "
                 "박수를 몇 번 치는지 출력하세요.",
                 "In the game 3-6-9 you clap once for each 3, 6 or 9 among a number's digits. Read a number "
                 "(1 to 999999999) and print how many claps it gets."},
        .hint = {"한 자리씩 떼어 3으로 나눈 나머지를 보세요. 0도 3으로 나누어떨어지니 조심! 조건 뒤에 "
                 "조건을 또 쓸 수 있어요.",
                 "Take the digits off one by one, and see which divide by 3. Careful: so does 0! One "
                 "condition can follow another."},
        .example = "1369",
        .edge_cases = {{"1", INPUT_SMALLEST}, {"999999999", INPUT_LARGEST}, {"30609", INPUT_WITH_ZERO}},
        .seeded = {.count = 1, .lowest = 1, .highest = 999999999},
        .answer = answer_claps,
        .par = {.length = 109, .steps = 752},
    },
    {
        .name = {"소수일까?", "Is it prime?"},
        .topic = {"약수", "Divisors"},
        .task = {"소수는 1과 자신으로만 나누어떨어지는, 2 이상의 수예요. N(1부터 10000까지)을 읽어 소수이면 "
                 "1을, 아니면 0을 출력하세요.",
                 "A prime is a number, 2 or more, that only 1 and itself divide exactly. Read N (1 to "
                 "10000). Print 1 if it is prime, and 0 if not."},
        .hint = {"2부터 차례로 나눠 보세요. 나누는 수의 제곱이 N보다 커지면 그만해도 돼요. 1은 소수가 "
                 "아니에요.",
                 "Try dividing by 2, 3, 4 and so on. You can stop once the divisor times itself is more "
                 "than N. 1 is not prime."},
        .example = "13",
        .edge_cases = {{"1", INPUT_SMALLEST},
                       {"2", INPUT_PRIME},
                       {"4", INPUT_SQUARE},
                       {"9409", INPUT_SQUARE},
                       {"9973", INPUT_PRIME},
                       {"10000", INPUT_LARGEST}},
        .deal = deal_prime_or_nearly,
        .answer = answer_primeness,
        .par = {.length = 113, .steps = 2680},
    },
    {
        .name = {"소수 행진", "Parade of primes"},
        .topic = {"모두 함께", "All together"},
        .task = {"마지막은 소수들의 행진이에요! N(2부터 300까지)을 읽어 N 이하의 소수를 작은 것부터 한 줄에 "
                 "하나씩 모두 출력하세요.",
                 "And last, a parade! Read N (2 to 300) and print every prime up to and including N, "
                 "smallest first, each on its own line."},
        .hint = {"앞 퍼즐의 풀이를 2부터 N까지 세는 반복 안에 넣으세요. 새 수로 넘어갈 때마다 나누는 수를 "
                 "2로 되돌려야 해요.",
                 "Put your answer to the last puzzle inside a loop that counts from 2 to N. Start the "
                 "divisor at 2 again for each new number."},
        .example = "10",
        .edge_cases =
            {{"2", INPUT_SMALLEST}, {"300", INPUT_LARGEST}, {"13", INPUT_PRIME}, {"289", INPUT_SQUARE}},
        .seeded = {.count = 1, .lowest = 2, .highest = 300},
        .answer = answer_primes,
        .par = {.length = 143, .steps = 41188},
    },
};

const CodePuzzle *code_puzzle(int number)
{
    return &PUZZLES[number - 1];
}
