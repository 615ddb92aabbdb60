/* castle_other_words.h: the words of Castle's prose that name no thing. test_castle_things.c tries to examine
 * every other word. The sorting is model-labelled. */
#pragma once

#include <stddef.h>

/* Nouns that are parts of commands, or name what a text only speaks of: the key that a lock wants. The parser
 * must know each. */
static const char COMMAND_NOUNS[] =
    "north south east west way turn turns shop hint key copper food back hints rest use 북쪽 북쪽으로 남쪽 "
    "남쪽으로 동쪽 동쪽으로 서쪽 서쪽으로 길은 위층 위층에 지하 출구 출구다 출구로 출구를 출구에 상점 "
    "힌트 힌트는 점수가 도망 도망은 걸음 열쇠가 구리 은 황금 음식 ";

/* Verbs, adjectives, adverbs, pronouns, numbers and sounds; and in Korean, counters and the bound nouns and
 * words of place that only hold a sentence together: 것, 수, 속, 옆. */
static const char *const NOT_NOUNS[] = {
    "a about above admire afraid after again against ago ah ahead all already always among an and another",
    "any anything anywhere appearances are as at away backward barely barred be beats beckoning been",
    "before begin behind below bends beside best better bitten black blacker blinks blue both breaks",
    "breathe breathing bump burns bursts but buy by call calm can cannot carry carved chased cheaper",
    "circled clean clears clicks climb climbed cold come comes coming cost could count counts dangerous",
    "dank dead decide deeply did dim discover do done down drifts dripping drop drops dusting each easier",
    "easily eat embroidered ended ends escaped even ever every exactly examines except expected faint",
    "fallen falls far feel few fewer fill find finest first fit five flies fly follow follows for",
    "forgotten four free freezes fresh from front further gathering get gets gives glossy go goes gone",
    "good great groan grown had half hang hangs happens hard has have having he hear heaves high his",
    "hold holding hollow hope how however howls hundred hungry i'll if in into is it its itself just keep",
    "keeps kept know knows l large larger largest lashes last late later lead leaps leave left licked",
    "licks lie lies like liked lit little lived locked long look looking looks lovely made make makes",
    "many marked may means meant might mind missing more most move much must mutter my near nearest never",
    "no nobody nods none not nothing noticed now of off old on once one ones only open opened opens or",
    "other out over own peep peer pick playing plays point polite pretends probably pushed put",
    "queasy quicker quickly quiet quite rather read really red refused resolve richer rings rises rolls",
    "round rumple run running rusted sags same saying says scores see seem seems sells shaped shows shut",
    "shuts sinks sits sleep slightly slow slowly small smiling smooth smug snoring so some someone",
    "someone's something soon speaking spend stand standing stands stare staring stay still stop stops",
    "straight swims take taken takes talking tastes taught tell ten than that the their theirs them",
    "themselves then there they thick thinking this those thought thousand three through ticks tidies",
    "times tiny to together tonight's too took touch try turned twelve under until unusually up upright",
    "upstairs very waiting walk walking want was watch weakest wear wears well went were wet what",
    "whatever when where whether which whistles who whoever whole why wide will winds wink wish with",
    "without wobbles won wondering works worn worry worse worth would writes wrong yawning yet you you'd",
    "your yours",
    "가겠다 가깝다 가는 가라앉는다 가로막고 가르쳤는지 가운데 가운데가 가자 가장 가져갈 가지 가지고만 갈",
    "감겨 갖춰도 같다 같은 같지만 개 개가 개를 거기만 거꾸로 거만하다 거의 거절함 건드리면 걸까 걸려",
    "걸렸다 걸어 걸어가는 걸으면 걸을 검은 것 것만 것만은 것뿐이다 것으로 것은 것을 것이 것이다 겨우 고플",
    "골고 과연 구겨 구경만 굴러간다 굶으면 그 그건 그걸 그걸로 그것을 그게 그대로다 그래도 그래서",
    "그러고는 그럼 그렇다는 그리고 그만하기로 그보다 그어져 급하게 급히 기다렸다는 기다리다 기다리던",
    "기다린다 기울이니 긴 길다 깜빡인다 깨우지 꺼억 꺼지는 꺾인 꼬박꼬박 꼭 꽂혀 꾹 끄덕인다 끊겼어도",
    "끊어져 끙끙 끝까지 끝난 끝난다 끝이니 끼는 낀다 나가는 나가려면 나가면 나간 나갔을까 나란히 나머지는 나오는",
    "나오라고 난 난다 날아가리다 낡은 남기고 남기지 남은 낫겠다 낫다 내 내가 내다본다 내려가고 내려가기만",
    "내려다보인다 내리든 내뿜는다 냈다 너머 너머를 넘어 넷 녹슬었고 높고 높다 놓여 누가 누군가 누군가의",
    "누워 느리지만 늘 늘었다 늦게 다 다가가기만 다들 다만 다물었고 다섯 다시 다시는 다신다 다음 다해",
    "다행이다 닫혀 닫힌다 달려간다 대 대고 대면 더 더듬어 덕에 덮고 데 데만 데서 도로 돌린다 돌보고",
    "돌아가느니 돌아보니 돌아서기도 동안은 되어 된 된다 된다는 두 두꺼운 두껍다 두드려 두르고 두른 두자",
    "둔다 뒤늦게 뒤로 뒤에서 뒤쪽에 드러내고 든 든다 듣는다 들겠다 들어가겠다 들어가기 들어가는 들어간다",
    "들어갔다 들어온 들어와 들여다본다 들은 들이마신다 들춰 듯 따라온다 때는 때만 때운다 떠 떠오른다",
    "떨어져 떨어진다 또 또르르 똑 똑같다 똑같이 뚝뚝 뛰어든다 뜬다 를 리 마리가 마음껏 만 만만해진다 만한",
    "많고 말 말아야겠다 말을 말이 맞겠다 맞는다 매달려 먹고 먹고산다 먹든 먹어 먹은 먹자 먼저 멀지 멀찍이",
    "멈춘다 멈춰 메고 메웠지만 몇 모두 모르는 모른다 몰라도 몰아서 못 못하다 무너져 무서워한다 무언가의",
    "무조건 뭐요 밀려 바꿔 바라보고 바로 반 반들반들한 반듯하게 반듯하다 반반이다 반반인 반이",
    "반짝인다 받지만 백 버렸다 버린다 번이든 벌린다 벌써 벌였고 법 법은 법이 벗어나려면 베어 보고만 보는",
    "보니 보다 보이고 보이는 보이는데 보이지 보인다 보자 보지만 본다 본인도 봐도 부르면 부서진다 분들이다",
    "붙들고 붙어 비뚤다 비었다 비었다고는 비운 빠른 빠져 빨간 빨개진다 빼곡하다 사는 사이에 사자",
    "살아남았다 살짝 살펴보자 살펴본다 삼천 새 새겨져 새고 새긴 새어 생각하는 서 서면 서서 서자 세 세니",
    "세던 세어 센 센다 속 속에서 속의 속이 손짓한다 수 수놓여 수밖에 수상하다 쉬고 쉬어 스친다 슬그머니",
    "슬어 슬쩍 시원해진다 식어 신을 싫다 싫은가 십 싸고 싸운다 싸울 쌓은 쌓인 쏟아진다 쓰러지지 쓰러진",
    "쓰러진다 쓰여 쓸 아니다 아니라 아님 아득하다 아래 아래로 아래로도 아무 아무도 아무렇지 아무리 아주",
    "아직 아직도 안 안다 안에는 안은 안을 앉아 않는 않는다 않다 않아 알겠다 알아서 알았던 앓고 앞까지",
    "앞까지만 앞에서 앞에서는 앞장선다 약하고 어둡다 어디든 어떤 어른거린다 어리둥절해 어서 언다 없는",
    "없는데 없다 없다고 없어서 없었나 없이는 엎어져 에 에워싸고 여기서 연다 연습했는데 열 열두 열려",
    "열리지 열린다 열어 열에 옆에서 오는 오래다 오래도록 오르든 오면 오목하게 온 올라오지 울렁거린다",
    "움직인다 웃는 웬만한 위 위로 위로도 위에 위에서 위험한 유난히 이 이게 이겼다 이기고 이나 이라고 이제",
    "이제는 이쪽으로 이쪽을 일곱 일이라고 일인가 일제히 읽으면 잃은 입고 입었는데도 입으면 있고 있는 있다",
    "있어도 있어야 있었다 있으면 있음 있지만 자로 작게 작은 잘 잠겨 잠들면 잠들어 잠잠해진다 저 저걸 저절로",
    "저쪽에서도 적는다 적다 전 절대로 정말 젖어 젖은 제법 제일 제일가는 제일이다 조금 조용하다 좀 종일",
    "좋은 주저앉는다 준 줄지어 줍는다 줍지 쥐면 지 지나가겠다 지나는 지나온 지난 지낸다 집어 쨍그랑 쪽",
    "쪽을 쫓겨 찍힌 찢겨 찢긴 차 차갑고 차려진 차린다 차마 찬 참느라 참이다 찾아 찾아야 찾을 채 척하기로",
    "척한다 천 천천히 철썩 철컥 축축하고 출렁인다 치고 치다 치다가 치우고 치워 친절해서 커다란 켜진 크게",
    "크다 큰 탈출한 테고 통째로 튼튼하다 틀린다 틈도 파란 파였다 파인 판다 편다 편이 펼쳐진 피었다 피한다",
    "피해 필요 하겠다 하고 하고도 하나 하나가 하나도 하나를 하나뿐이고 하나에 하나인데 하는 하다 하라는",
    "하면 하얗게 한 한결 한다 한때는 한참 함 향한다 향해 헤매다 헤맨 혼자 휘두른다 흘러든다 흘리며 흘린",
    "흩어져 힘든",
    NULL,
};
