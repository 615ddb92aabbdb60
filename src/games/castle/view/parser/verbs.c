/* The verbs that the parser knows. vocabulary.h says how they are written. A Korean noun here may be followed
 * by 하다, and a lone jamo is the letter whose key it sits on, so that one-letter commands work with Hangul
 * input on. Of two verbs with the same form, the earlier wins. */
#include "games/castle/view/parser/vocabulary.h"

#define VERB(verb, list)                                                                                     \
    {                                                                                                        \
        .meaning = MEANS_VERB, .value = (verb), .words = (list)                                              \
    }
#define MOVE(heading, list)                                                                                  \
    {                                                                                                        \
        .meaning = MEANS_MOVE, .value = (heading), .words = (list)                                           \
    }

/* clang-format off */
const Synonyms VERB_WORDS[] = {
    VERB(VERB_GO, "go goes going went goto walk move head travel proceed continue step stroll wander march crawl sneak "
                  "explore advance approach visit follow ride cross come get_to take_me push_on press_on make_for "
                  "가다 걷다 이동 움직이다 향하다 전진 진행 직진 나아가다 다가가다 넘어가다 건너다 지나다 통과 "
                  "타다 따르다 따라가다 찾아가다 발걸음을옮기다 출발 탐험 방문 고 고고 ㄱㄱ"),
    MOVE(HEADING_IN, "enter get_in get_into get_inside 들어가다 들어오다 들어서다 들르다 입장 진입"),
    MOVE(HEADING_OUT, "exit get_out 나가다 나오다 나서다 빠져나가다 퇴장"),
    MOVE(HEADING_BACK, "return backtrack retrace get_back turn_back turn_around "
                       "돌아가다 돌아오다 되돌아가다 되돌아오다 돌아서다 뒤돌다 복귀 후진"),
    MOVE(HEADING_UP, "ascend 오르다"),
    MOVE(HEADING_DOWN, "descend 내리다"),
    VERB(VERB_HURRY, "hurry rush dash sprint jog 뛰다 달리다 물러나다 물러서다"),
    VERB(VERB_RUN, "run ran r ㄱ flee fled escape retreat bolt withdraw get_away run_for_it "
                   "도망 도망가다 도망치다 도망을치다 달아나다 튀다 내빼다 피하다 벗어나다 도주 후퇴 탈출"),
    VERB(VERB_USE, "use wear rub light activate invoke apply cast put_on turn_on "
                   "사용 이용 발동 쓰다 켜다 밝히다 붙이다 문지르다 입다"),
    VERB(VERB_PICK_UP, "take took grab get got pick p ㅔ pickup collect loot gather pocket snatch fetch scoop seize "
                       "acquire obtain retrieve claim "
                       "줍다 줏다 집다 챙기다 가지다 갖다 가져가다 얻다 넣다 담다 취하다 들어올리다 모으다 거두다 쓸어담다 긁다 줍줍 획득 수집 습득 회수"),
    VERB(VERB_BUY, "buy bought purchase order pay spend stock 사다 사들이다 구하다 구매 구입 주문 장만"),
    VERB(VERB_WANT, "want need like wish give_me gimme get_me sell_me hand_me i'll_take i_will_take i'll_have "
                    "can_i_have can_i_get may_i_have "
                    "주다 팔아주다 내놓다 내놔 원하다 바라다 필요 부탁 달라 달라고 다오"),
    VERB(VERB_LEAVE, "leave done cancel stop finish enough nothing nevermind never_mind forget_it bye goodbye "
                     "farewell that's_all that's_it no_more no_thanks no_thank_you "
                     "됐다 떠나다 멈추다 다샀다 이만 취소 중지 잘가 잘있어 안녕히 안녕히계세요 괜찮다"),
    VERB(VERB_STOP, "quit end 그만 그만두다 관두다 끝 끝내다 마치다 종료"),
    VERB(VERB_QUIT, "q ㅂ give_up surrender resign 포기 항복 기권"),
    VERB(VERB_EAT, "eat ate c ㅊ consume dine devour munch chew swallow gobble nibble "
                   "먹다 드시다 드세요 삼키다 씹다 식사 섭취"),
    VERB(VERB_FIGHT, "fight fought f ㄹ attack kill hit slay strike stab slash swing chop cut hack smite punch kick "
                     "beat battle defeat engage charge murder bash whack slice destroy assault combat lunge thrust jab pierce wound hurt take_on finish_off finish_it_off "
                     "싸우다 때리다 치다 찌르다 베다 죽이다 잡다 찍다 패다 차다 휘두르다 내리치다 내려치다 내리찍다 "
                     "후려치다 물리치다 무찌르다 해치우다 쓰러뜨리다 쓰러트리다 쑤시다 가르다 없애다 맞서다 덤비다 붙다 이기다 자르다 썰다 "
                     "때려눕히다 두들기다 쳐부수다 싸움을걸다 공격 싸움 칼질 전투 처치 상대 대결 돌격 반격 사냥"),
    VERB(VERB_LOOK, "look l ㅣ see view watch show check display list "
                    "보다 보이다 둘러보다 돌아보다 바라보다 쳐다보다 들여다보다 내다보다 올려다보다 내려다보다 확인 구경 표시"),
    VERB(VERB_EXAMINE, "examine x ㅌ exam inspect search study read describe observe investigate count find peek peer "
                       "살피다 읽다 뒤지다 찾다 조사 관찰 탐색 수색"),
    VERB(VERB_TALK, "talk speak ask say tell chat call summon consult "
                    "말 말걸다 말을걸다 묻다 부르다 알리다 가르치다 대화 이야기 얘기 질문 설명 호출 소환"),
    VERB(VERB_HINT, "hungry starving stuck lost win save_me 배고프다 모르다 막히다 살리다"),

    VERB(VERB_WAIT, "wait z ㅋ stay stand_still 기다리다 서있다 대기 가만히"),
    VERB(VERB_UNDO, "undo oops 되돌리다 무르다 실행취소"),
    VERB(VERB_SAVE, "save load restore 저장 세이브 불러오다 로드"),
    VERB(VERB_RESTART, "restart reset start_over new_game 재시작 다시시작 새게임 처음부터"),
    VERB(VERB_YES, "yes y ㅛ yeah yep sure ok okay alright 예 네 응 그래 좋아 ㅇㅇ"),
    VERB(VERB_NO, "no nope nah 아니 아니오 아뇨 싫다 ㄴㄴ"),
    VERB(VERB_GREET, "hello hi greet 안녕 인사"),
    VERB(VERB_THANK, "thank thank_you 고맙다 감사"),
    VERB(VERB_SORRY, "sorry apologize 미안 죄송"),
    VERB(VERB_SWEAR, "swear curse damn shit fuck crap stupid idiot 욕 젠장 제기랄 바보 씨발 시발"),
    VERB(VERB_XYZZY, "xyzzy plugh abracadabra sesame 수리수리 마수리 참깨"),
    VERB(VERB_OPEN, "open unfold 열다 펴다 펼치다"),
    VERB(VERB_CLOSE, "close shut 닫다"),
    VERB(VERB_UNLOCK, "unlock 따다 풀다 잠그다"),
    VERB(VERB_KNOCK, "knock 두드리다 노크"),
    VERB(VERB_PUSH, "push pull press turn shake ring 밀다 당기다 누르다 돌리다 옮기다"),
    VERB(VERB_TOUCH, "touch feel poke 만지다 건드리다 더듬다"),
    VERB(VERB_BREAK, "break smash tear 부수다 깨다 깨뜨리다 찢다"),
    VERB(VERB_BURN, "burn ignite set_fire 태우다 불태우다 불지르다"),
    VERB(VERB_PUT_OUT, "extinguish douse put_out blow_out turn_off 끄다"),
    VERB(VERB_CLIMB, "climb scale 기다 넘다"),
    VERB(VERB_JUMP, "jump leap hop fly 점프 뛰어내리다 날다"),
    VERB(VERB_SWIM, "swim dive 수영 헤엄 헤엄치다"),
    VERB(VERB_DIG, "dig 파다"),
    VERB(VERB_HIDE, "hide duck dodge block defend 숨다 막다 방어"),
    VERB(VERB_SIT, "sit kneel 앉다"),
    VERB(VERB_STAND, "stand rise wake get_up get_down 일어나다 일어서다"),
    VERB(VERB_SLEEP, "sleep rest nap lie relax take_a_break 자다 잠 잠자다 쉬다 눕다 휴식"),
    VERB(VERB_DRINK, "drink sip 마시다"),
    VERB(VERB_TASTE, "taste lick bite 맛보다 핥다"),
    VERB(VERB_SMELL, "smell sniff 맡다"),
    VERB(VERB_LISTEN, "listen hear 듣다"),
    VERB(VERB_SING, "sing play whistle hum 노래 노래부르다 노래를부르다 연주"),
    VERB(VERB_DANCE, "dance 춤 추다 춤추다 춤을추다"),
    VERB(VERB_SHOUT, "shout yell scream 외치다 소리치다 지르다"),
    VERB(VERB_LAUGH, "laugh smile lol 웃다 ㅋㅋ ㅋㅋㅋ ㅎㅎ"),
    VERB(VERB_CRY, "cry weep 울다 ㅠㅠ"),
    VERB(VERB_PRAY, "pray 기도 빌다"),
    VERB(VERB_THINK, "think ponder 생각 고민"),
    VERB(VERB_WAVE, "wave bow 흔들다"),
    VERB(VERB_KISS, "kiss hug pet stroke 뽀뽀 키스 껴안다 안아주다 쓰다듬다"),
    VERB(VERB_THROW, "throw toss shoot 던지다 쏘다"),
    VERB(VERB_DROP, "drop put discard 버리다 놓다 내려놓다"),
    VERB(VERB_IGNORE, "ignore skip 놔두다 내버려두다 무시"),
    VERB(VERB_GIVE, "give offer feed bribe 건네다 먹이다"),
    VERB(VERB_SELL, "sell haggle bargain refund 팔다 깎다 판매 환불 흥정"),
    VERB(VERB_STEAL, "steal rob 훔치다 빼앗다"),
    VERB(VERB_WEAR, "wield equip draw hold unsheathe remove take_off take_out 뽑다 꺼내다 쥐다 벗다 장착 착용"),
    VERB(VERB_CLEAN, "clean wash wipe sweep 닦다 씻다 청소"),
    VERB(VERB_PICK_UP, "들다"), /* after 듣다, since both have 들어 */
    {0},
};
/* clang-format on */
