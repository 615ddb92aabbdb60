/* Replies to deeds that change nothing in this castle. */
#include "games/castle/view/prose/things.h"

#include "base/memory.h"

static const struct {
    Phrase alone;
    Phrase with_thing; /* takes the thing's name; without it, the first reply does for both */
} REPLIES[VERBS] = {
    [VERB_WAIT] = {.alone = {"기다려 본다. 성은 나보다 더 잘 기다린다.",
                             "You wait. The castle is much better at it."}},
    [VERB_UNDO] = {.alone = {"한 일은 무를 수 없다. 방금 온 방으로는 '뒤로' 하면 돌아간다.",
                             "What is done is done. 'back' returns to the last room, for a turn."}},
    [VERB_SAVE] =
        {.alone = {"까마귀가 알아서 적어 둔다. --plain이 아니면, 나갔다 와도 여기서 이어진다.",
                   "The crow notes it all down. Except with --plain, you can leave and go on from here."}},
    [VERB_RESTART] = {.alone = {"새로 하려면 멈춤 화면에서 고르거나, '포기'하고 다시 들어오자.",
                                "To start again, use the pause menu, or 'quit' and come back."}},
    [VERB_YES] = {.alone = {"좋은 자세다. 아무도 묻지 않았지만.",
                            "That's the spirit. No one asked, though."}},
    [VERB_NO] = {.alone = {"단호하다. 아무도 묻지 않았지만.", "Very firm. No one asked, though."}},
    [VERB_GREET] = {.alone = {"까마귀가 고개를 끄덕인다. \"인사는 공짜요. '힌트'도 그렇고.\"",
                              "The crow nods. \"Manners are free. So is a 'hint'.\""}},
    [VERB_THANK] = {.alone = {"\"고마우면 하나 사시오.\" 까마귀가 말한다.",
                              "\"Say it with gold,\" says the crow."}},
    [VERB_SORRY] = {.alone = {"성은 용서도 백 년은 걸린다.",
                              "The castle will forgive you in a century or so."}},
    [VERB_SWEAR] = {.alone = {"까마귀가 장부에 받아 적는다. 처음 듣는 말인가 보다.",
                              "The crow writes that one down for later."}},
    [VERB_XYZZY] =
        {.alone = {"아무 일도 없다. \"그건 동굴에서나 통하오. 여기서는 부적을 사시오.\"",
                   "Nothing happens. \"That's for caves,\" says the crow. \"Here we sell amulets.\""}},
    [VERB_OPEN] = {.alone = {"열 것 없이 가고 싶은 쪽으로 가면 된다.",
                             "There is no need: just walk the way you want to go."},
                   .with_thing = {"%s{은} 열릴 생각이 없다.", "You find no way to open the %s."}},
    [VERB_CLOSE] = {.alone = {"닫아 봐야 성이 도로 열어 놓는다.",
                              "Whatever you close, the castle opens again."}},
    [VERB_UNLOCK] = {.alone = {"맞는 열쇠만 있으면, 그쪽으로 갈 때 저절로 열린다.",
                               "Walk at a lock with the right key, and it opens by itself."}},
    [VERB_KNOCK] = {.alone = {"똑똑. 한참 뒤, 저 아래에서 누가 똑똑 답한다.",
                              "Knock, knock. Much later, far below, something knocks back."}},
    [VERB_PUSH] = {.alone = {"힘껏 밀어 본다. 성은 그대로다.", "You heave. The castle stays where it is."},
                   .with_thing = {"%s{을} 밀고 당겨 본다. 비밀 통로는 나오지 않는다.",
                                  "You push and pull at the %s. No secret passage appears."}},
    [VERB_TOUCH] = {.alone = {"손끝이 차갑다.", "Everything here is cold to the touch."},
                    .with_thing = {"%s{을} 만져 본다. 손에 먼지만 묻는다.",
                                   "You run a finger over the %s. It comes away grey."}},
    [VERB_BREAK] = {.alone = {"허공에 한 방 먹인다. 허공은 그대로다.", "You deal the air a terrible blow."},
                    .with_thing = {"%s에 화풀이할 힘은 괴물한테 쓰자.",
                                   "Spare the %s. Save it for the monsters."}},
    [VERB_BURN] = {.alone = {"성에 불을 내는 건 나간 다음에 생각하자.",
                             "Fire is best started from outside a building."}},
    [VERB_PUT_OUT] = {.alone = {"여기서 불을 끄고 싶은 사람은 없다.",
                                "You think of the dark, and think better of it."}},
    [VERB_CLIMB] = {.alone = {"오를 만한 것은 계단뿐이다.", "Only stairs are worth climbing here."}},
    [VERB_JUMP] = {.alone = {"폴짝. 제자리에 잘 내렸다.", "You jump, and land safely where you began."}},
    [VERB_SWIM] = {.alone = {"비는 오늘 맞을 만큼 맞았다.", "You have been wet enough for one day."}},
    [VERB_DIG] = {.alone = {"돌바닥이다. 보물은 파지 않아도 바닥에 있다.",
                            "It is solid stone. The gold here is not buried, only dropped."}},
    [VERB_HIDE] = {.alone = {"꼭꼭 숨는다. 아무도 찾으러 오지 않아 도로 나온다.",
                             "You hide. No one comes to look, so you come out."}},
    [VERB_SIT] = {.alone = {"잠깐 앉았다 일어난다. 힘은 먹어야 난다.",
                            "You sit for a moment. Only food brings strength back."}},
    [VERB_STAND] = {.alone = {"이미 서 있다. 그것만 해도 잘하고 있다.",
                              "You are on your feet, which is more than most here can say."}},
    [VERB_SLEEP] = {.alone = {"여기서 잠든 손님은 아침밥이 된다.",
                              "Guests who sleep here tend to become breakfast."}},
    [VERB_DRINK] = {.alone = {"소매에서 빗물을 짜 마신다. 힘은 나지 않는다.",
                              "You wring some rain from your sleeve. It is not filling."}},
    [VERB_TASTE] = {.alone = {"먹을 것은 까마귀가 판다.", "The crow sells things for that."},
                    .with_thing = {"%s{을} 먹을 만큼 배고프지는 않다. 아직은.",
                                   "You are not hungry enough for the %s. Yet."}},
    [VERB_SMELL] = {.alone = {"젖은 돌과 젖은 까마귀 냄새가 난다.", "You smell wet stone and wet crow."},
                    .with_thing = {"%s에서는 백 년 된 냄새가 난다.",
                                   "You sniff the %s: about a hundred years old."}},
    [VERB_LISTEN] = {.alone = {"어디선가 물이 떨어지고, 무언가 입맛을 다신다.",
                               "Somewhere water drips, and something licks its lips."}},
    [VERB_SING] = {.alone = {"한 곡 뽑는다. 까마귀가 제 목소리에 자신을 얻는다.",
                             "You give them a tune. The crow feels better about its own voice."}},
    [VERB_DANCE] = {.alone = {"한 바퀴 돈다. 그림자는 두 바퀴 돈다.",
                              "You twirl once. Your shadow twirls twice."}},
    [VERB_SHOUT] = {.alone = {"소리를 지른다. 메아리가 조용히 하라고 한다.",
                              "You shout. The echo says \"Shh\"."}},
    [VERB_LAUGH] = {.alone = {"하하. 누가 반 박자 늦게 따라 웃는다.",
                              "Ha, ha. Something joins in, a little late."}},
    [VERB_CRY] = {.alone = {"조금 운다. 까마귀가 손수건 값을 계산한다.",
                            "You have a little cry. The crow works out a price for a handkerchief."}},
    [VERB_PRAY] = {.alone = {"하늘에서 검은 날개가 내려온다. 까마귀다.",
                             "You pray, and wings descend from above. It is the crow."}},
    [VERB_THINK] = {.alone = {"생각은 공짜다. 까마귀의 '힌트'도 공짜다.",
                              "Thinking is free. So is a 'hint' from the crow."}},
    [VERB_WAVE] = {.alone = {"손을 흔든다. 아무도 마주 흔들지 않아 다행이다.",
                             "You wave. To your relief, nothing waves back."}},
    [VERB_KISS] = {.alone = {"마음은 곱지만 받을 이가 없다.", "A kind thought, with no one to take it."},
                   .with_thing = {"%s{은} 아무 말이 없다. 친구로 지내기로 한다.",
                                  "You and the %s agree to be just friends."}},
    [VERB_THROW] = {.alone = {"던지면 도로 주워야 한다. 그만둔다.",
                              "You would only have to fetch it again."}},
    [VERB_DROP] = {.alone = {"짐이 무겁지 않으니 다 가지고 간다.",
                             "Nothing you carry weighs you down. You keep it all."}},
    [VERB_IGNORE] = {.alone = {"못 본 척한다. 어렵지 않다.",
                               "You pretend not to have seen it. That is easily done."}},
    [VERB_GIVE] = {.alone = {"이 성에서 무얼 받는 건 까마귀뿐이고, 금화만 받는다.",
                             "Only the crow accepts things here, and only gold, for goods."}},
    [VERB_SELL] = {.alone = {"\"나는 팔기만 하오. 에누리도 없고.\"",
                             "\"I sell,\" says the crow. \"I don't buy, and I don't haggle.\""}},
    [VERB_STEAL] = {.alone = {"까마귀가 지켜본다. 바닥에 있는 것이나 줍자.",
                              "The crow is watching. Stick to what is lying on the floor."}},
    [VERB_WEAR] = {.alone = {"갑옷과 무기는 가지고만 있으면 제 몫을 한다.",
                             "Armour and weapons do their work as soon as you own them."}},
    [VERB_CLEAN] = {.alone = {"한 구석을 치운다. 성 하나만큼 남았다.",
                              "You clean one small patch. That leaves the rest of the castle."}},
    [VERB_CARRY] = {.alone = {"가져갈 만한 것은 금화와 열쇠뿐이다.",
                              "Only gold and keys are worth carrying off."},
                    .with_thing = {"%s{은} 두고 가자. 주머니에 들어갈 것은 금화와 열쇠뿐이다.",
                                   "You leave the %s. Your pockets are for gold and keys."}},
};

/* These come before the replies above. */
static const struct {
    Verb verb;
    ThingKind kind;
    Phrase reply;
} SPECIAL_REPLIES[] = {
    {.verb = VERB_CARRY,
     .kind = THING_CROW,
     .reply = {"\"나는 파는 물건이 아니오.\"", "\"I am not for sale,\" says the crow."}},
    {.verb = VERB_BREAK,
     .kind = THING_CROW,
     .reply = {"까마귀가 사뿐히 피한다. \"값을 올리는 수가 있소.\"",
               "The crow hops aside. \"Prices can go up, you know.\""}},
    {.verb = VERB_TASTE,
     .kind = THING_CROW,
     .reply = {"\"질기오. 빵을 사시오.\"", "\"Stringy,\" it says. \"Buy the bread.\""}},
    {.verb = VERB_KISS,
     .kind = THING_CROW,
     .reply = {"까마귀가 헛기침을 한다. \"그래도 값은 그대로요.\"",
               "The crow fluffs up. \"Still no discount.\""}},
    {.verb = VERB_BREAK,
     .kind = THING_SELF,
     .reply = {"그 일은 괴물들이 서로 하겠다고 줄을 섰다.",
               "There is a queue of monsters waiting to do that for you."}},
    {.verb = VERB_TOUCH,
     .kind = THING_SELF,
     .reply = {"볼을 꼬집어 본다. 꿈이 아니다.", "You pinch yourself. It is not a dream."}},
    {.verb = VERB_SMELL,
     .kind = THING_SELF,
     .reply = {"괴물들이 나를 잘 찾는 이유를 알겠다.", "So that is how the monsters find you."}},
    {.verb = VERB_KISS,
     .kind = THING_MONSTER,
     .reply = {"왕자로 변하지 않는다. 입맛만 다신다.",
               "It does not turn into a prince. It does get a taste for you."}},
    {.verb = VERB_GIVE,
     .kind = THING_MONSTER,
     .reply = {"놈이 받고 싶은 것은 나뿐이다.", "All that it wants is you."}},
    {.verb = VERB_GREET,
     .kind = THING_MONSTER,
     .reply = {"놈도 반가워한다. 너무 반가워한다.", "It is pleased to see you. Far too pleased."}},
    {.verb = VERB_TASTE,
     .kind = THING_MONSTER,
     .reply = {"놈도 똑같은 생각을 하고 있다.", "It has had just the same idea."}},
    {.verb = VERB_TASTE,
     .kind = THING_EDIBLE,
     .reply = {"백 년 전이라면 맛있었겠다. 음식은 까마귀한테 사자.",
               "You are a hundred years too late. The crow's food is fresher."}},
    {.verb = VERB_DRINK,
     .kind = THING_EDIBLE,
     .reply = {"냄새만 맡고도 목마름이 달아난다.", "One sniff cures your thirst."}},
    {.verb = VERB_TASTE,
     .kind = THING_TREASURE,
     .reply = {"깨물어 본다. 진짜 금이다.", "You bite a coin. It is real."}},
    {.verb = VERB_SIT,
     .kind = THING_SEAT,
     .reply = {"편안하다. 누가 방금 일어난 것처럼 따뜻해서 얼른 일어난다.",
               "It is soft, and still warm. You get up rather quickly."}},
    {.verb = VERB_JUMP,
     .kind = THING_SEAT,
     .reply = {"아무도 안 볼 때 세 번만 뛰어 본다.", "No one is looking. You allow yourself three bounces."}},
    {.verb = VERB_OPEN,
     .kind = THING_WINDOW,
     .reply = {"열어 봐야 창살이다. 나가는 길은 출구뿐이다.",
               "Behind it are bars. The only way out is the way out."}},
    {.verb = VERB_BREAK,
     .kind = THING_WINDOW,
     .reply = {"유리는 깨져도 창살은 남는다. 그만둔다.", "The glass might break, but the bars would not."}},
    {.verb = VERB_BREAK,
     .kind = THING_MIRROR,
     .reply = {"칠 년 치 불운을 살 형편이 아니다.", "You cannot afford seven years of bad luck just now."}},
    {.verb = VERB_OPEN,
     .kind = THING_DOOR,
     .reply = {"문은 다가가면 열린다. 갈 쪽을 말하자.", "The doors open as you come. Say which way to go."}},
    {.verb = VERB_CLIMB,
     .kind = THING_STAIRS,
     .reply = {"'위'나 '아래'로 가면 된다.", "Say 'up' or 'down'."}},
};

static bool tell_special_reply(Teller teller, Verb verb, const Thing *thing)
{
    for (int i = 0; i < COUNT_OF(SPECIAL_REPLIES); i++) {
        if (SPECIAL_REPLIES[i].verb == verb && SPECIAL_REPLIES[i].kind == thing->kind) {
            tell_phrase(teller, TONE_PLAIN, SPECIAL_REPLIES[i].reply);
            return true;
        }
    }
    return false;
}

/* The verbs before VERB_OPEN are only words, which can be said anywhere and of anything. */
static bool is_only_said(Verb verb)
{
    return verb < VERB_OPEN;
}

static bool is_watched(const Castle *castle, Verb verb)
{
    return room_here(castle)->monster && !is_only_said(verb);
}

/* For a verb that would lay hands on the thing. */
static void tell_handling(Teller teller, Verb verb, const Thing *thing)
{
    Language language = teller.language;
    Label name = thing_name(thing, language);
    if (thing->kind == THING_DISTANT)
        tell(teller, TONE_PLAIN, "너무 멀다. 보는 것으로 만족하자.",
             "That is out of reach. Looking will have to do.");
    else if (thing->kind == THING_AIRY || thing->kind == THING_MERE_WORD)
        tell(teller, TONE_PLAIN, "손에 잡히는 것이 아니다.", "There is nothing to get hold of.");
    else if (thing->kind == THING_MONSTER)
        tell(teller, TONE_PLAIN, "그러려면 놈한테 다가가야 한다. 그만둔다.",
             "You would have to go closer. You think not.");
    else if (thing->kind == THING_CROW)
        tell(teller, TONE_PLAIN, "까마귀가 물러선다. \"만지면 사야 하오.\"",
             "The crow steps back. \"You touch it, you buy it.\"");
    else if (verb == VERB_CARRY && thing->kind == THING_ITEM)
        tell_needless_use(teller, thing->item);
    else
        story_add(teller, TONE_PLAIN,
                  span_of(sentence_label(REPLIES[verb].with_thing[language], name.text).text));
}

/* False if the thing makes no difference to the reply. */
static bool tell_of_thing(Teller teller, Verb verb, const Thing *thing)
{
    const Castle *castle = teller.castle;
    bool is_sensed = verb == VERB_SMELL || verb == VERB_LISTEN;
    if (!is_only_said(verb) && tell_if_out_of_sight(teller, thing))
        return true;
    if (is_watched(castle, verb) && thing->kind != THING_MONSTER)
        return false;
    if (thing_is_at_hand(castle, thing) && tell_special_reply(teller, verb, thing))
        return true;
    if (is_sensed && (thing->kind == THING_AIRY || thing->kind == THING_DISTANT)) {
        tell_thing(teller, thing);
        return true;
    }
    if (thing->kind == THING_SELF || !REPLIES[verb].with_thing[teller.language])
        return false;
    tell_handling(teller, verb, thing);
    return true;
}

void tell_idle(Teller teller, Verb verb, const Thing *thing)
{
    if (thing && tell_of_thing(teller, verb, thing))
        return;
    if (is_watched(teller.castle, verb))
        tell(teller, TONE_PLAIN, "지금? 괴물이 보고 있는데? 싸우든 도망치든 하고 나서 하자.",
             "Now? With a monster watching? Fight or run first.");
    else
        tell_phrase(teller, TONE_PLAIN, REPLIES[verb].alone);
}
