CREATE TABLE public.courts (
    court_key text NOT NULL,
    name text NOT NULL,
    token_hash text NOT NULL
);
CREATE TABLE public.events (
    match_id text NOT NULL,
    seq integer NOT NULL,
    event_key text NOT NULL,
    event text NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE public.matches (
    id text NOT NULL,
    created_at bigint NOT NULL,
    game text NOT NULL,
    rules text NOT NULL,
    start text NOT NULL,
    player_1 text NOT NULL,
    player_2 text NOT NULL,
    court text NOT NULL,
    archived boolean NOT NULL,
    token_hash text NOT NULL,
    revision integer NOT NULL,
    finished boolean NOT NULL,
    round text DEFAULT ''::text NOT NULL,
    planned_start text DEFAULT ''::text NOT NULL,
    queue_order double precision DEFAULT 0 NOT NULL,
    sources text DEFAULT ''::text NOT NULL,
    ended_at bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.referee_schema (
    version integer NOT NULL
);
CREATE TABLE public.settings (
    name text NOT NULL,
    value text NOT NULL
);
INSERT INTO public.courts VALUES ('final', 'final', '739538a9f992be8d0022f98ab1544f275331305a8b7ec6542cabb15191771a13');
INSERT INTO public.events VALUES ('iphd6ax6uvbc', 1, 'k1', 'A', 1798686246908);
INSERT INTO public.events VALUES ('iphd6ax6uvbc', 2, 'k2', 'A', 1798686246951);
INSERT INTO public.events VALUES ('iphd6ax6uvbc', 3, 'k3', 'A', 1798686246984);
INSERT INTO public.events VALUES ('kfsx2p3towxr', 1, 'k1', 'B', 1798686247198);
INSERT INTO public.events VALUES ('iphd6ax6uvbc', 4, 'k4', 'undo', 1798686247244);
INSERT INTO public.events VALUES ('iphd6ax6uvbc', 5, 'k5', 'B', 1798686247383);
INSERT INTO public.events VALUES ('iphd6ax6uvbc', 6, 'k6', 'B', 1798686247405);
INSERT INTO public.events VALUES ('iphd6ax6uvbc', 7, 'k7', 'B', 1798686247433);
INSERT INTO public.events VALUES ('iphd6ax6uvbc', 8, 'k8', 'B', 1798686247459);
INSERT INTO public.events VALUES ('e6bmv7foavny', 1, 'k1', 'A', 1798686247543);
INSERT INTO public.events VALUES ('mxsbhvike7sk', 1, 'k1', 'A', 1798686247639);
INSERT INTO public.events VALUES ('mxsbhvike7sk', 2, 'k2', 'A', 1798686247668);
INSERT INTO public.events VALUES ('mxsbhvike7sk', 3, 'desk-J6MRZJJ5JOKPJEQEJKYMNAEACW', 'result:6-4 6-4', 1798686247686);
INSERT INTO public.events VALUES ('mxsbhvike7sk', 4, 'desk-FIDT4ISDCZRSVBWXVLPQVYLY5G', 'correct:3:result:4-6 6-3 7-6(5)', 1798686247709);
INSERT INTO public.events VALUES ('tqte4z3gfho3', 1, 'k1', 'A', 1798686247748);
INSERT INTO public.events VALUES ('tqte4z3gfho3', 2, 'k2', 'A', 1798686247753);
INSERT INTO public.events VALUES ('tqte4z3gfho3', 3, 'k3', 'B', 1798686247765);
INSERT INTO public.events VALUES ('tqte4z3gfho3', 4, 'desk-4QTFKYVVUCJYD3RQVTEXCHPF3D', 'result:0-0 0-0 retire:A', 1798686247784);
INSERT INTO public.events VALUES ('boadechbxasm', 1, 'desk-HTP7OWPWMGBTGELKPFR2YEKQO2', 'result:-/-', 1798686247847);
INSERT INTO public.events VALUES ('t7wwjngxhw2m', 1, 'k1', 'e2e4', 1798686247943);
INSERT INTO public.events VALUES ('t7wwjngxhw2m', 2, 'k2', 'e7e5', 1798686247976);
INSERT INTO public.events VALUES ('t7wwjngxhw2m', 3, 'desk-OSCI7XXK2ZF3NBXMLWBAURELPV', 'result:0-1', 1798686248004);
INSERT INTO public.events VALUES ('7l2nck7okdwj', 1, 'k1', 'A', 1798686248097);
INSERT INTO public.events VALUES ('7l2nck7okdwj', 2, 'k2', 'B', 1798686248114);
INSERT INTO public.events VALUES ('7l2nck7okdwj', 3, 'k3', 'B', 1798686248145);
INSERT INTO public.events VALUES ('bqb4a3oapu2i', 1, 'k1', 'A', 1798686248239);
INSERT INTO public.events VALUES ('bqb4a3oapu2i', 2, 'k2', 'A', 1798686248262);
INSERT INTO public.events VALUES ('bqb4a3oapu2i', 3, 'k3', 'A', 1798686248310);
INSERT INTO public.events VALUES ('bqb4a3oapu2i', 4, 'k4', 'B', 1798686248348);
INSERT INTO public.events VALUES ('bqb4a3oapu2i', 5, 'k5', 'A', 1798686248375);
INSERT INTO public.events VALUES ('bqb4a3oapu2i', 6, 'k6', 'server:A', 1798686248392);
INSERT INTO public.events VALUES ('bqb4a3oapu2i', 7, 'k7', 'B', 1798686248406);
INSERT INTO public.events VALUES ('bqb4a3oapu2i', 8, 'k8', 'B', 1798686248437);
INSERT INTO public.events VALUES ('bqb4a3oapu2i', 9, 'k9', 'correct:2:B;remove:6', 1798686248472);
INSERT INTO public.events VALUES ('uhi7xxrg6yrz', 1, 'k1', 'e2e4', 1798686248516);
INSERT INTO public.events VALUES ('uhi7xxrg6yrz', 2, 'k2', 'e7e5', 1798686248548);
INSERT INTO public.events VALUES ('uhi7xxrg6yrz', 3, 'k3', 'g1f3', 1798686248572);
INSERT INTO public.events VALUES ('uhi7xxrg6yrz', 4, 'k4', 'b8c6', 1798686248594);
INSERT INTO public.events VALUES ('uhi7xxrg6yrz', 5, 'k5', 'f1b5', 1798686248615);
INSERT INTO public.events VALUES ('uhi7xxrg6yrz', 6, 'k6', 'a7a6', 1798686248632);
INSERT INTO public.events VALUES ('uhi7xxrg6yrz', 7, 'k7', 'correct:1:d2d4;remove:5;remove:6', 1798686248649);
INSERT INTO public.events VALUES ('c462wggpfwtw', 1, 'k1', 'e2e4', 1798686248765);
INSERT INTO public.events VALUES ('c462wggpfwtw', 2, 'k2', 'd7d5', 1798686248782);
INSERT INTO public.events VALUES ('c462wggpfwtw', 3, 'k3', 'e4d5', 1798686248787);
INSERT INTO public.events VALUES ('c462wggpfwtw', 4, 'k4', 'd8d5', 1798686248800);
INSERT INTO public.events VALUES ('c462wggpfwtw', 5, 'k5', 'P@e4', 1798686248840);
INSERT INTO public.events VALUES ('maigvkmbpbqf', 1, 'k1', 'g1f3', 1798686248946);
INSERT INTO public.events VALUES ('maigvkmbpbqf', 2, 'k2', 'a7a6', 1798686248984);
INSERT INTO public.events VALUES ('maigvkmbpbqf', 3, 'k3', 'f3e5', 1798686249005);
INSERT INTO public.events VALUES ('maigvkmbpbqf', 4, 'k4', 'a6a5', 1798686249022);
INSERT INTO public.events VALUES ('maigvkmbpbqf', 5, 'k5', 'e5f7', 1798686249040);
INSERT INTO public.events VALUES ('yiuzsa4nmovf', 1, 'k1', 'e2e3', 1798686249121);
INSERT INTO public.events VALUES ('yiuzsa4nmovf', 2, 'k2', 'b7b5', 1798686249146);
INSERT INTO public.events VALUES ('yiuzsa4nmovf', 3, 'k3', 'f1b5', 1798686249163);
INSERT INTO public.events VALUES ('upmadky3pba6', 1, 'k1', 'e2e4', 1798686249249);
INSERT INTO public.events VALUES ('upmadky3pba6', 2, 'k2', 'd7d5', 1798686249270);
INSERT INTO public.events VALUES ('upmadky3pba6', 3, 'k3', 'f1b5', 1798686249295);
INSERT INTO public.events VALUES ('kzfir6svdduk', 1, 'k1', 'walkover:B', 1798686249408);
INSERT INTO public.events VALUES ('m5sjngb7qsjt', 1, 'k1', 'A', 1798686249454);
INSERT INTO public.events VALUES ('m5sjngb7qsjt', 2, 'k2', 'A', 1798686249468);
INSERT INTO public.events VALUES ('m5sjngb7qsjt', 3, 'k3', 'B', 1798686249490);
INSERT INTO public.events VALUES ('g7ilvjnfphbi', 1, 'k1', '4', 1798686249523);
INSERT INTO public.events VALUES ('g7ilvjnfphbi', 2, 'k2', '4', 1798686249551);
INSERT INTO public.matches VALUES ('e6bmv7foavny', 1798686246788, 'squash', 'SET1-S:TB3+doubles', '', 'Ann / Bo', 'Cy / Di', 'second semi-final', false, '6fa4eb49203243d24768e8c7859f33198016871f2725478cc98539276ad5fee4', 0, false, 'Semi-final', '2026-06-06 10:00', 2, '', 1798686246788);
INSERT INTO public.matches VALUES ('kfsx2p3towxr', 1798686246788, 'squash', 'SET1-S:TB3+doubles', '', 'Lee / Kim', 'Gus / Hal', 'overturned', false, '399bd054576a3a337065549d33acd3685dc7a6bfe0385f7efad236cfcdc049ef', 1, false, 'Exhibition', '2026-06-06 13:00', 5, '[{"match":"iphd6ax6uvbc","takes":"winner","label":"Winner of SF1","side":1},{}]', 1798686246788);
INSERT INTO public.matches VALUES ('iphd6ax6uvbc', 1798686246788, 'squash', 'SET1-S:TB3+doubles', '', 'Lee / Kim', 'Roy / Zoë', 'first semi-final', false, '1e06e49633ab8d74a156b506d12b532b16c8ffbd51c46a86a317a4d556e55009', 0, true, 'Semi-final', '2026-06-06 10:00', 1, '', 1798686247459);
INSERT INTO public.matches VALUES ('tygeuzpir6xu', 1798686246788, 'squash', 'SET1-S:TB3+doubles', '', 'Roy / Zoë', 'Winner of SF2', 'final', false, '3c59a3e34cfd0ea220175adbb5249b409149b79e90f60eed6ba6181c2176cfc2', 3, false, 'Final', '2026-06-06 12:00', 3, '[{"match":"iphd6ax6uvbc","takes":"winner","label":"Winner of SF1","side":2},{"match":"e6bmv7foavny","takes":"winner","label":"Winner of SF2"}]', 1798686246788);
INSERT INTO public.matches VALUES ('miirwt7kdxov', 1798686246788, 'squash', 'SET1-S:TB3+doubles', '', 'Lee / Kim', 'Eve / Flo', 'plate', false, 'ca19068813e384a59bb0a2aab8fb226a83bec8ce58616a186f398ba8441e6548', 4, false, 'Plate', '2026-06-06 12:00', 0.5, '[{"match":"iphd6ax6uvbc","takes":"loser","label":"Loser of SF1","side":1},{}]', 1798686246788);
INSERT INTO public.matches VALUES ('mxsbhvike7sk', 1798686247587, 'tennis', 'SET3-S:6/TB7', '', 'Lee', 'O''Neil', 'paper', false, '3ed245d8c4161ea999c2565212939277c102ad737c0d3623c8f57fb725ae8139', 0, true, '', '', 6, '', 1798686247686);
INSERT INTO public.matches VALUES ('tqte4z3gfho3', 1798686247715, 'tennis', 'SET3-S:6/TB7', '', 'Lee', 'O''Neil', 'retired on paper', false, '773f053232f4540b8f72260a0dc987b884a64809cb219f091ca00d64caf46c06', 0, true, '', '', 7, '', 1798686247784);
INSERT INTO public.matches VALUES ('boadechbxasm', 1798686247815, 'chess', '', '', 'Lee', 'O''Neil', 'double forfeit', false, 'ad9ebabd1e246e4cff5654e353a67e1236874566ed0ff1571ee5cca34f90a584', 0, true, '', '', 8, '', 1798686247847);
INSERT INTO public.matches VALUES ('t7wwjngxhw2m', 1798686247888, 'chess', '', '', 'Lee', 'O''Neil', 'chess on paper', false, 'c82777168289d081cc27bd599adf1678abca9a0daf7b901c486b5012ba5d368f', 0, true, '', '', 9, '', 1798686248004);
INSERT INTO public.matches VALUES ('7l2nck7okdwj', 1798686248041, 'badminton', 'SET3-S:TB21+handicap=4/-2', '', 'Lee', 'O''Neil', 'handicap', false, '993149cdc5a53376bc36450de1b7163b1d8af258fdadced89935169f14758e9f', 0, false, '', '', 10, '', 1798686248041);
INSERT INTO public.matches VALUES ('bqb4a3oapu2i', 1798686248165, 'tennis', 'SET3-S:6/TB7', '', 'Lee', 'O''Neil', 'chain of corrections', false, 'e956419c719dc343f46643fc8812a2f96a48d27d0479229438579ee10704bd32', 0, false, '', '', 11, '', 1798686248165);
INSERT INTO public.matches VALUES ('uhi7xxrg6yrz', 1798686248489, 'chess', '', '', 'Lee', 'O''Neil', 'forced correction', false, '67c30637b53c9cb3d025f3d80ee3b0197b4cdc1b2fd5b4a597dbae87e222e66d', 0, false, '', '', 12, '', 1798686248489);
INSERT INTO public.matches VALUES ('c462wggpfwtw', 1798686248674, 'crazyhouse', '', '', 'Lee', 'O''Neil', 'crazyhouse', false, '53cc0bea976625dec6b4e743f1ecf924b99ef15ab976f1ac43eb5b54549f5e1e', 0, false, '', '', 13, '', 1798686248674);
INSERT INTO public.matches VALUES ('maigvkmbpbqf', 1798686248877, 'atomic', '', '', 'Lee', 'O''Neil', 'atomic', false, '994cf7ed285e8eabce97f064bebe24ef857fee2f10a70b8bfc0113002de3e8f3', 0, true, '', '', 14, '', 1798686249040);
INSERT INTO public.matches VALUES ('yiuzsa4nmovf', 1798686249081, 'antichess', '', '', 'Lee', 'O''Neil', 'antichess', false, '3b8b4d7754a86511c6aefe269fb74a18d9a511c73f4fba08c8713f223246f1d4', 0, false, '', '', 15, '', 1798686249081);
INSERT INTO public.matches VALUES ('upmadky3pba6', 1798686249178, 'three-check', '', '', 'Lee', 'O''Neil', 'three-check', false, '4bde486c5eaf8b3032d81ce4c645bb944368c3c9087787f17b61fa8cf374c722', 0, false, '', '', 16, '', 1798686249178);
INSERT INTO public.matches VALUES ('2625yygvm6ti', 1798686249332, 'tennis', 'SET3-S:6/TB7', '', 'Lee', 'Bye', 'bye', false, '335158bb33bb11081eda751d1e8ca9e9333f4521a0856750fe4f4ce56793eab3', 0, false, '', '', 17, '', 1798686249332);
INSERT INTO public.matches VALUES ('kzfir6svdduk', 1798686249357, 'tennis', 'SET3-S:6/TB7', '', 'Lee', 'Bye', 'walkover against a bye', false, 'f0f41c35c2029ee62a55bd873584387fc87c3c730d8f1ce5cb8d9b6425555f8a', 0, true, '', '', 18, '', 1798686249408);
INSERT INTO public.matches VALUES ('m5sjngb7qsjt', 1798686249431, 'badminton', 'SET3-S:TB21', '', 'Lee/Kim', 'Roy/Ito', 'pairs with no spaces', false, '68831ddef7a99ae8a10dfb6fb10a4505bd628cdefa70fc3c571c1b6942815761', 0, false, '', '', 19, '', 1798686249431);
INSERT INTO public.matches VALUES ('g7ilvjnfphbi', 1798686249504, 'connect4', '7x6', '', 'Lee', 'O''Neil', 'archived', true, 'b45fa5d57dec4ecdfb69555806d3620d87ea660184f4e6aa48a52bc15fb1737d', 1, false, '', '', 20, '', 1798686249504);
INSERT INTO public.referee_schema VALUES (2);
ALTER TABLE ONLY public.courts
    ADD CONSTRAINT courts_pkey PRIMARY KEY (court_key);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (match_id, seq);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (name);
CREATE INDEX matches_by_age ON public.matches USING btree (created_at, id);
CREATE INDEX matches_by_end ON public.matches USING btree (archived, finished, ended_at, id);
CREATE INDEX matches_by_order ON public.matches USING btree (queue_order);
CREATE INDEX matches_by_status ON public.matches USING btree (archived, finished, created_at, id);
CREATE INDEX matches_with_sources ON public.matches USING btree (sources) WHERE (sources <> ''::text);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);
