SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE FUNCTION public.keep_bands() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN IF TG_OP <> 'INSERT' THEN UPDATE bands SET size = size - 1 WHERE scope = OLD.scope AND lowest = (SELECT MAX(lowest) FROM bands WHERE scope = OLD.scope AND lowest <= OLD.merit); END IF; IF TG_OP <> 'DELETE' THEN UPDATE bands SET size = size + 1 WHERE scope = NEW.scope AND lowest = (SELECT MAX(lowest) FROM bands WHERE scope = NEW.scope AND lowest <= NEW.merit); END IF; RETURN NULL; END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.bands (
    scope text NOT NULL,
    lowest bigint NOT NULL,
    size bigint NOT NULL
);
CREATE TABLE public.bests (
    player bigint NOT NULL,
    scope text NOT NULL,
    merit bigint NOT NULL,
    replay bigint NOT NULL
);
CREATE TABLE public.entrants (
    event bigint NOT NULL,
    player bigint NOT NULL,
    joined_at bigint NOT NULL
);
CREATE TABLE public.events (
    id bigint NOT NULL,
    code text NOT NULL,
    title text NOT NULL,
    minutes bigint NOT NULL,
    tries bigint NOT NULL,
    allows_bots bigint NOT NULL,
    created_at bigint NOT NULL,
    ends_at bigint NOT NULL,
    revision bigint DEFAULT 0 NOT NULL
);
CREATE SEQUENCE public.events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.events_id_seq OWNED BY public.events.id;
CREATE TABLE public.players (
    id bigint NOT NULL,
    name text NOT NULL,
    token_hash text NOT NULL,
    created_at bigint NOT NULL,
    name_is_locked bigint DEFAULT 0 NOT NULL
);
CREATE SEQUENCE public.players_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.players_id_seq OWNED BY public.players.id;
CREATE TABLE public.removed_plays (
    replay bigint NOT NULL,
    play bigint NOT NULL,
    steps bigint,
    moves bigint,
    merit bigint NOT NULL,
    file bytea NOT NULL
);
CREATE TABLE public.replays (
    id bigint NOT NULL,
    player bigint NOT NULL,
    received_at bigint NOT NULL,
    status text DEFAULT 'pending'::text NOT NULL,
    reason text DEFAULT ''::text NOT NULL,
    claimed_until bigint DEFAULT 0 NOT NULL,
    attempts bigint DEFAULT 0 NOT NULL,
    file bytea NOT NULL,
    event bigint DEFAULT 0 NOT NULL,
    round bigint DEFAULT 0 NOT NULL,
    sender_key text DEFAULT ''::text NOT NULL,
    ago bigint DEFAULT '-1'::integer NOT NULL,
    lane bigint DEFAULT 0 NOT NULL,
    turn bigint DEFAULT 0 NOT NULL,
    cause text DEFAULT ''::text NOT NULL
);
CREATE SEQUENCE public.replays_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.replays_id_seq OWNED BY public.replays.id;
CREATE TABLE public.rounds (
    event bigint NOT NULL,
    number bigint NOT NULL,
    game text NOT NULL,
    mode text NOT NULL,
    rules bigint NOT NULL,
    level bigint NOT NULL,
    seed bigint NOT NULL
);
CREATE TABLE public.schema_versions (
    version bigint NOT NULL
);
CREATE TABLE public.scores (
    replay bigint NOT NULL,
    player bigint NOT NULL,
    play bigint NOT NULL,
    board text NOT NULL,
    level bigint NOT NULL,
    seed bigint NOT NULL,
    day bigint NOT NULL,
    merit bigint NOT NULL,
    score bigint NOT NULL,
    won bigint NOT NULL,
    clock bigint NOT NULL,
    reached bigint NOT NULL,
    by_bot bigint NOT NULL,
    is_ranked bigint DEFAULT 1 NOT NULL,
    steps bigint,
    moves bigint
);
CREATE TABLE public.settings (
    name text NOT NULL,
    value text NOT NULL
);
CREATE TABLE public.sign_in_codes (
    player bigint NOT NULL,
    hash text NOT NULL
);
CREATE TABLE public.tokens (
    hash text NOT NULL,
    player bigint NOT NULL
);
ALTER TABLE ONLY public.events ALTER COLUMN id SET DEFAULT nextval('public.events_id_seq'::regclass);
ALTER TABLE ONLY public.players ALTER COLUMN id SET DEFAULT nextval('public.players_id_seq'::regclass);
ALTER TABLE ONLY public.replays ALTER COLUMN id SET DEFAULT nextval('public.replays_id_seq'::regclass);
COPY public.bands (scope, lowest, size) FROM stdin;
\.
COPY public.bests (player, scope, merit, replay) FROM stdin;
2	zoo/normal/1 -1 -1 all	19045	2
2	zoo/normal/1 -1 -1 d20822	19045	2
2	zoo/normal/1 -1 -1 w2974	19045	2
2	zoo/normal/1 -1 3 all	19045	2
2	zoo/normal/1 -1 3 d20822	19045	2
2	zoo/normal/1 -1 3 w2974	19045	2
2	zoo/normal/1 1 -1 all	19045	2
2	zoo/normal/1 1 -1 d20822	19045	2
2	zoo/normal/1 1 -1 w2974	19045	2
2	zoo/normal/1 1 3 all	19045	2
2	zoo/normal/1 1 3 d20822	19045	2
2	zoo/normal/1 1 3 w2974	19045	2
1	zoo/normal/1 -1 -1 all	2181	1
1	zoo/normal/1 -1 -1 d20822	2181	1
1	zoo/normal/1 -1 -1 w2974	2181	1
1	zoo/normal/1 -1 1 all	2181	1
1	zoo/normal/1 -1 1 d20822	2181	1
1	zoo/normal/1 -1 1 w2974	2181	1
1	zoo/normal/1 1 -1 all	2181	1
1	zoo/normal/1 1 -1 d20822	2181	1
1	zoo/normal/1 1 -1 w2974	2181	1
1	zoo/normal/1 1 1 all	2181	1
1	zoo/normal/1 1 1 d20822	2181	1
1	zoo/normal/1 1 1 w2974	2181	1
\.
COPY public.entrants (event, player, joined_at) FROM stdin;
1	1	1797794217
1	2	1797794217
\.
COPY public.events (id, code, title, minutes, tries, allows_bots, created_at, ends_at, revision) FROM stdin;
1	123456	3학년 2반	40	3	1	1797794217	1797794217	8
\.
COPY public.players (id, name, token_hash, created_at, name_is_locked) FROM stdin;
1	김민준	e9e5033e8a8c04acd9c047260c17076cb9facf5fbf368ede993c3ca3a735f855	1797794217	0
2	김민준	cd28ed538f9ad7045816430d7f2155cee679b235434ec3c57dfc921489912d6e	1797794217	1
\.
COPY public.removed_plays (replay, play, steps, moves, merit, file) FROM stdin;
3	8161899999390200948	4180109595283817045	6174859334091159194	35525	\\x4f524b534c72657001000000000000008702000000000000067a6f6f0a717565737402020202060200e05d00008aab041000dcfb34b948ce8914f00100000000005a00023c4c4a000238484c000244544a000232425000024a5a6e000258684600022c3c6000020a1a4a00027678580002526250000260626200024c4e68000268784a00026a6c480002606258000250604000023a4a4a00023a4a6800024a5a7a00026a6c5c0002667642000244464600027c7e4a0002344448000258684a000256664800026a7a4a00026a6c620002485870000224346600023646d602000000005a000246565e000228385c00023a4a5e000258685400024a4c7e00023a4a7400021828820100022a3a6400023a3c6600023a4aae0100040c005a000258685e000250605e000244465e000254644600026878bc02000000005a00026c6e4e0002526252000270725000023e4ec402000000005a00025a6a46000246484a0002444646000258684e0002686a5a00025c6c5a000408005a000246483c000222245a00026a6c4800021c2c4a00026c6eb802000000005a00023a4a4400020e1e4c000270725e000200024c000260624600024a4c5800025a6a5200025a6a5e0002666848000266684a000264746600026e7e4800026a6c68000230409601000404005a00024c4e40000252626400023c3e48000274766e000406005a00025c5e620002546466000214244800025a6a4e000268785000026a7a5000020212aa02000000005a00025464420002344454000244464a0002283860000222323c000202125e000206164c00024244e802000000005a000250604a00026c7c5600023a4a5c00043a005a00024648660002282a9c02000000005a00025052340002686a44000230405a00025868580002546454000268788201000276784a0002666815fdc2a3ed87e7b1
\.
COPY public.replays (id, player, received_at, status, reason, claimed_until, attempts, file, event, round, sender_key, ago, lane, turn, cause) FROM stdin;
1	1	1797794217	verified		0	1	\\x4f524b534c72657001000000000000005b00000000000000067a6f6f0c6e6f726d616c02020202060200b00900008a2204009403c783f4b854751600000000005a00023c4c4a000244544c00022022400002324258000242446000023848a202000000005a0002667660000236464400024244a18e02b80a320994	1	1	first	2	0	0	
2	2	1797794217	verified		0	1	\\x4f524b534c72657001000000000000002801000000000000067a6f6f0c6e6f726d616c02060202060200f02e0000caa9020c0096177b81bf0355c46400000000005a000254645c000256584e0002646648000242525a000230405600022c3c8001000236466000023a4a7a000246566800025868ac02000000005a00026676400002727464000238483c000242526e000268785e000240505400024c4e6200026a7a5600025868cc02000000005a00025a6a50000266769e0100040a005a000266684400024042de02000000005a00025c5e40000234446000023c4c4600021618e201000428005a000236466000022022c602000000005a0002606254000236465a0002585a3c000224267a0002484a6c00020c1ce001000234365c0002546462000272745c0002162648000242449401000402005a00026062aa020000000094f93662f68c4408	1	1	second	-1	0	0	
3	1	1797794217	rejected	it was removed by the operator	0	1	\\x	0	0		-1	0	0	removed
4	2	1797794217	rejected	the same play was sent before	0	1	\\x	0	0		-1	0	0	copy
5	1	1797800000	pending		0	0	\\x4f524b534c7265700100000000000000a2030000000000000c626c6f636b73106d61726174686f6e0202020814040e460200b0090000b81702ca082179b1d81ecdb79be20200000000007000020c000000040c00080002000000000400000800020000000004000008000200000000040000080002060000000406001800020c000000040c000800020000000004000008000206000000040600180002080000000408000800020800000004080008000200000000040000080002000000000400000800020000000004000008000206000000040600180002020000000402000800020200000004020008000202000000040200080002060000000406001800020a000000040a0008000202000000040200080002020000000402000800020600000004060018000208000000040800080002020000000402000800020200000004020008000202000000040200080002060000000406001800020a000000040a000800020200000004020008000206000000040600180002080000000408000800020200000004020008000202000000040200080002060000000406001800020c000000040c000800020800000004080008000202000000040200080002020000000402000800020600000004060018000200000000040000080002060000000406001800020800000004080008000200000000040000080002000000000400000800020000000004000008000200000000040000080002060000000406001800020800000004080008000208000000040800080002060000000406001800020c000000040c000800020800000004080008000202000000040200080002020000000402000800020200000004020008000202000000040200080002060000000406005e00020c000000040c00080002000000000400000800020000000004000008000200000000040000080002060000000406001800020c000000040c00080002060000000406001800020200000004020008000206000000040600180002000000000400000800020000000004000008000200000000040000080002060000000406001800020a000000040a000800020000000004000008000200000000040000080002000000000400000800020000000004000008000206000000040600180002020000000402000800020200000004020008000202000000040200080002060000000406001800020c000000040c00080002080000000408000800020000000004000008000200000000040000080002000000000400000800020600000004060018000208000000040800080002060000000406006ffe3a71d87e7567	0	0	third	0	0	0	
\.
COPY public.rounds (event, number, game, mode, rules, level, seed) FROM stdin;
1	1	zoo	normal	1	1	-1
1	2	blocks	marathon	1	1	7
\.
COPY public.schema_versions (version) FROM stdin;
1
2
\.
COPY public.scores (replay, player, play, board, level, seed, day, merit, score, won, clock, reached, by_bot, is_ranked, steps, moves) FROM stdin;
1	1	1800920732780731724	zoo/normal/1	1	1	20822	2181	2181	0	0	2	1	1	885994430829780930	3428045554191261979
2	2	4495148924404731768	zoo/normal/1	1	3	20822	19045	19045	0	0	6	1	1	3857723325075247704	3683470698929277545
\.
COPY public.settings (name, value) FROM stdin;
closes-sign-ups	on
\.
COPY public.sign_in_codes (player, hash) FROM stdin;
2	806cbaa90684fce6e194fbeebcefc85b5f92ee9784fdcf9fa15d8ece406aedd8
1	0592e34dc28f5ca5490a4ce1b4f9dc56b3cad990eaac8cebba3de9703d6ce695
\.
COPY public.tokens (hash, player) FROM stdin;
3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3	1
4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6	2
\.
SELECT pg_catalog.setval('public.events_id_seq', 1, true);
SELECT pg_catalog.setval('public.players_id_seq', 2, true);
SELECT pg_catalog.setval('public.replays_id_seq', 5, true);
ALTER TABLE ONLY public.bands
    ADD CONSTRAINT bands_pkey PRIMARY KEY (scope, lowest);
ALTER TABLE ONLY public.bests
    ADD CONSTRAINT bests_pkey PRIMARY KEY (player, scope);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (event, player);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_code_key UNIQUE (code);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_token_hash_key UNIQUE (token_hash);
ALTER TABLE ONLY public.removed_plays
    ADD CONSTRAINT removed_plays_pkey PRIMARY KEY (replay);
ALTER TABLE ONLY public.replays
    ADD CONSTRAINT replays_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (event, number);
ALTER TABLE ONLY public.schema_versions
    ADD CONSTRAINT schema_versions_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.scores
    ADD CONSTRAINT scores_pkey PRIMARY KEY (replay);
ALTER TABLE ONLY public.scores
    ADD CONSTRAINT scores_play_key UNIQUE (play);
ALTER TABLE ONLY public.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.sign_in_codes
    ADD CONSTRAINT sign_in_codes_hash_key UNIQUE (hash);
ALTER TABLE ONLY public.sign_in_codes
    ADD CONSTRAINT sign_in_codes_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);
CREATE INDEX bests_in_order ON public.bests USING btree (scope, merit DESC, replay);
CREATE INDEX entrants_by_player ON public.entrants USING btree (player);
CREATE INDEX removed_by_moves ON public.removed_plays USING btree (moves);
CREATE INDEX removed_by_play ON public.removed_plays USING btree (play);
CREATE INDEX removed_by_steps ON public.removed_plays USING btree (steps);
CREATE INDEX replays_by_event ON public.replays USING btree (event, player, round, status) WHERE (event <> 0);
CREATE UNIQUE INDEX replays_by_key ON public.replays USING btree (player, sender_key) WHERE (sender_key <> ''::text);
CREATE INDEX replays_by_player ON public.replays USING btree (player);
CREATE INDEX replays_in_turn ON public.replays USING btree (lane, turn, id) WHERE (status = 'pending'::text);
CREATE INDEX replays_waiting_by_player ON public.replays USING btree (player, turn) WHERE (status = 'pending'::text);
CREATE INDEX scores_by_moves ON public.scores USING btree (moves);
CREATE INDEX scores_by_player ON public.scores USING btree (player);
CREATE INDEX scores_by_steps ON public.scores USING btree (steps);
CREATE INDEX tokens_by_player ON public.tokens USING btree (player);
CREATE TRIGGER best_changed AFTER INSERT OR DELETE OR UPDATE ON public.bests FOR EACH ROW EXECUTE FUNCTION public.keep_bands();
