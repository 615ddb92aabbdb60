/* stages.h: the stages that players make, for any game with a Game.maker: the list of them, a page for each,
 * the screen that holds the game's maker, and links. runs/stages.h keeps them. */
#pragma once

#include "cabinet/screen.h"
#include "runs/stages.h"

/* ---- list.c ---- */

/* My stages. See has_maker. */
void open_stages(Cabinet *cabinet, const Game *game);

/* ---- in_hand.c ---- */

struct StageShelf *stage_shelf_create(void);
void stage_shelf_destroy(struct StageShelf *shelf);
/* False if the stage in hand has changes that could not be saved. The store then says why. */
bool save_stage_in_hand(Cabinet *cabinet);
/* Takes up whatever another copy of the arcade has made of the stages. */
void stages_catch_up(Cabinet *cabinet);

/* ---- place.c, which also has cabinet_open_stages ---- */

/* Empty unless My stages is open. */
Label place_among_stages(const Cabinet *cabinet);

/* ---- arrivals.c: each of these takes the place of what is on the screen ---- */

/* Keeps a friend's stage with the run on it that has been verified, and opens its page. A stage that plays as
 * one of the shelf's does is not kept again, and this run takes any other's place. If it fails, it has said
 * why.
 */
bool receive_friends_stage(Cabinet *cabinet, Span name, Span text, const Replay *proof);
/* Keeps a stage, unless it is kept already, and opens it in the maker. */
void keep_and_edit_stage(Cabinet *cabinet, const Game *game, Span text);
/* While My stages is on top, a file is for that: it is kept, and its page opens. False at any other time. */
bool shelve_stage_file(Cabinet *cabinet, const Game *game, Span text);
/* Asks whether to open a file that has a mistake in the maker. False if the maker cannot open it either. */
bool offer_to_mend_stage(Cabinet *cabinet, const Game *game, Span text, const Problem *mistake);

/* ---- page.c ---- */

/* As the maker's Play does. It first closes whatever lies over the stage's page or the maker. */
void play_stage_in_hand(Cabinet *cabinet);
/* Opens the page of links, with the player's best clear of that stage if they have one. `answered` is the
 * friend's time if this is an answer to it, and else {0}. */
void share_stage(Cabinet *cabinet, const Game *game, Span text, Target answered);

/* ---- sharing.c ---- */

/* `proof` is the player's best clear of that very stage, or NULL. Nothing that it is given outlives the call.
 */
void open_stage_sharing(Cabinet *cabinet, const Game *game, Span name, Span text, const Replay *proof,
                        Target answered);

/* ---- receiving.c ---- */

struct StageLinks *stage_links_create(void);
void stage_links_destroy(struct StageLinks *links);
void open_stage_pasting(Cabinet *cabinet);
/* If the link in `text` is refused, nothing changes. */
bool open_stage_link(Cabinet *cabinet, Span text, Problem *problem);
/* The same, but a refusal opens the page for pasting. False if the text holds no stage's link. */
bool receive_stage_link(Cabinet *cabinet, Span text);
