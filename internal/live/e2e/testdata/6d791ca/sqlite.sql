BEGIN TRANSACTION;
CREATE TABLE courts (
    court_key  TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    token_hash TEXT NOT NULL
);
INSERT INTO "courts" VALUES('final','final','59d31b1386bd0373c5c9a1a5b29af9cec7828d51d6464f6d3f8648ead9eae740');
CREATE TABLE events (
    match_id   TEXT NOT NULL REFERENCES matches (id),
    seq        INTEGER NOT NULL,
    event_key  TEXT NOT NULL,
    event      TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (match_id, seq)
);
INSERT INTO "events" VALUES('stsgyfjg64vu',1,'k1','A',1798686244066);
INSERT INTO "events" VALUES('stsgyfjg64vu',2,'k2','A',1798686244081);
INSERT INTO "events" VALUES('stsgyfjg64vu',3,'k3','A',1798686244094);
INSERT INTO "events" VALUES('oyvn6rzdv44e',1,'k1','B',1798686244156);
INSERT INTO "events" VALUES('stsgyfjg64vu',4,'k4','undo',1798686244177);
INSERT INTO "events" VALUES('stsgyfjg64vu',5,'k5','B',1798686244270);
INSERT INTO "events" VALUES('stsgyfjg64vu',6,'k6','B',1798686244295);
INSERT INTO "events" VALUES('stsgyfjg64vu',7,'k7','B',1798686244311);
INSERT INTO "events" VALUES('stsgyfjg64vu',8,'k8','B',1798686244330);
INSERT INTO "events" VALUES('azcld5xdllxo',1,'k1','A',1798686244356);
INSERT INTO "events" VALUES('s3ueg2n26ef7',1,'k1','A',1798686244433);
INSERT INTO "events" VALUES('s3ueg2n26ef7',2,'k2','A',1798686244463);
INSERT INTO "events" VALUES('s3ueg2n26ef7',3,'desk-4QZGP43RMD4ENY3DLFUN25HPYX','result:6-4 6-4',1798686244470);
INSERT INTO "events" VALUES('s3ueg2n26ef7',4,'desk-OY7I4Q3FRYYBF5L5ED5YH473ZL','correct:3:result:4-6 6-3 7-6(5)',1798686244487);
INSERT INTO "events" VALUES('cmtswzvoudxc',1,'k1','A',1798686244537);
INSERT INTO "events" VALUES('cmtswzvoudxc',2,'k2','A',1798686244546);
INSERT INTO "events" VALUES('cmtswzvoudxc',3,'k3','B',1798686244553);
INSERT INTO "events" VALUES('cmtswzvoudxc',4,'desk-B2JUPRAJ72XCNYAWV6EY3ZWLEX','result:0-0 0-0 retire:A',1798686244557);
INSERT INTO "events" VALUES('6hyb4zy27fqo',1,'desk-RFXWRXXTDD3GWV5KBBZ2HZ7AZD','result:-/-',1798686244572);
INSERT INTO "events" VALUES('hyg6zvdvbzzk',1,'k1','e2e4',1798686244586);
INSERT INTO "events" VALUES('hyg6zvdvbzzk',2,'k2','e7e5',1798686244590);
INSERT INTO "events" VALUES('hyg6zvdvbzzk',3,'desk-54MGCX43MNLDBIMPXFKPGROECE','result:0-1',1798686244599);
INSERT INTO "events" VALUES('wdsjcdgkuta2',1,'k1','A',1798686244628);
INSERT INTO "events" VALUES('wdsjcdgkuta2',2,'k2','B',1798686244640);
INSERT INTO "events" VALUES('wdsjcdgkuta2',3,'k3','B',1798686244648);
INSERT INTO "events" VALUES('mtcje2hc4u5e',1,'k1','A',1798686244678);
INSERT INTO "events" VALUES('mtcje2hc4u5e',2,'k2','A',1798686244690);
INSERT INTO "events" VALUES('mtcje2hc4u5e',3,'k3','A',1798686244700);
INSERT INTO "events" VALUES('mtcje2hc4u5e',4,'k4','B',1798686244711);
INSERT INTO "events" VALUES('mtcje2hc4u5e',5,'k5','A',1798686244720);
INSERT INTO "events" VALUES('mtcje2hc4u5e',6,'k6','server:A',1798686244734);
INSERT INTO "events" VALUES('mtcje2hc4u5e',7,'k7','B',1798686244743);
INSERT INTO "events" VALUES('mtcje2hc4u5e',8,'k8','B',1798686244749);
INSERT INTO "events" VALUES('mtcje2hc4u5e',9,'k9','correct:2:B;remove:6',1798686244761);
INSERT INTO "events" VALUES('paiq5lds3cz7',1,'k1','e2e4',1798686244781);
INSERT INTO "events" VALUES('paiq5lds3cz7',2,'k2','e7e5',1798686244788);
INSERT INTO "events" VALUES('paiq5lds3cz7',3,'k3','g1f3',1798686244797);
INSERT INTO "events" VALUES('paiq5lds3cz7',4,'k4','b8c6',1798686244807);
INSERT INTO "events" VALUES('paiq5lds3cz7',5,'k5','f1b5',1798686244814);
INSERT INTO "events" VALUES('paiq5lds3cz7',6,'k6','a7a6',1798686244822);
INSERT INTO "events" VALUES('paiq5lds3cz7',7,'k7','correct:1:d2d4;remove:5;remove:6',1798686244836);
INSERT INTO "events" VALUES('a4a7sdgcvulw',1,'k1','e2e4',1798686244863);
INSERT INTO "events" VALUES('a4a7sdgcvulw',2,'k2','d7d5',1798686244871);
INSERT INTO "events" VALUES('a4a7sdgcvulw',3,'k3','e4d5',1798686244885);
INSERT INTO "events" VALUES('a4a7sdgcvulw',4,'k4','d8d5',1798686244900);
INSERT INTO "events" VALUES('a4a7sdgcvulw',5,'k5','P@e4',1798686244912);
INSERT INTO "events" VALUES('w66obtkfgr4f',1,'k1','g1f3',1798686244957);
INSERT INTO "events" VALUES('w66obtkfgr4f',2,'k2','a7a6',1798686244972);
INSERT INTO "events" VALUES('w66obtkfgr4f',3,'k3','f3e5',1798686244990);
INSERT INTO "events" VALUES('w66obtkfgr4f',4,'k4','a6a5',1798686244997);
INSERT INTO "events" VALUES('w66obtkfgr4f',5,'k5','e5f7',1798686245012);
INSERT INTO "events" VALUES('qd2m3k4pm6ae',1,'k1','e2e3',1798686245055);
INSERT INTO "events" VALUES('qd2m3k4pm6ae',2,'k2','b7b5',1798686245077);
INSERT INTO "events" VALUES('qd2m3k4pm6ae',3,'k3','f1b5',1798686245097);
INSERT INTO "events" VALUES('w33eyjqvkmne',1,'k1','e2e4',1798686245126);
INSERT INTO "events" VALUES('w33eyjqvkmne',2,'k2','d7d5',1798686245138);
INSERT INTO "events" VALUES('w33eyjqvkmne',3,'k3','f1b5',1798686245151);
INSERT INTO "events" VALUES('blnyxxcvllx4',1,'k1','walkover:B',1798686245199);
INSERT INTO "events" VALUES('ja3kwjvphhsl',1,'k1','A',1798686245248);
INSERT INTO "events" VALUES('ja3kwjvphhsl',2,'k2','A',1798686245270);
INSERT INTO "events" VALUES('ja3kwjvphhsl',3,'k3','B',1798686245284);
INSERT INTO "events" VALUES('exfqiuu72v7r',1,'k1','4',1798686245322);
INSERT INTO "events" VALUES('exfqiuu72v7r',2,'k2','4',1798686245330);
CREATE TABLE matches (
    id         TEXT PRIMARY KEY,
    created_at BIGINT NOT NULL,
    game       TEXT NOT NULL,
    rules      TEXT NOT NULL,
    start      TEXT NOT NULL,
    player_1   TEXT NOT NULL,
    player_2   TEXT NOT NULL,
    court      TEXT NOT NULL,
    archived   BOOLEAN NOT NULL,
    token_hash TEXT NOT NULL,
    revision   INTEGER NOT NULL,
    -- Follows from the log, and is kept here so that lists can be filtered.
    finished   BOOLEAN NOT NULL
, round TEXT NOT NULL DEFAULT '', planned_start TEXT NOT NULL DEFAULT '', queue_order DOUBLE PRECISION NOT NULL DEFAULT 0, sources TEXT NOT NULL DEFAULT '', ended_at BIGINT NOT NULL DEFAULT 0);
INSERT INTO "matches" VALUES('stsgyfjg64vu',1798686243995,'squash','SET1-S:TB3+doubles','','Lee / Kim','Roy / Zoë','first semi-final',0,'b2336365713e02028c4f813e55338712cf080a21538cca24d5b1e957e3ce5968',0,1,'Semi-final','2026-06-06 10:00',1.0,'',1798686244330);
INSERT INTO "matches" VALUES('azcld5xdllxo',1798686243995,'squash','SET1-S:TB3+doubles','','Ann / Bo','Cy / Di','second semi-final',0,'8c995bc70d84f8dc48cb63dcaa967e0c9cf4ffaf87e5f5107c94320de18eaaf5',0,0,'Semi-final','2026-06-06 10:00',2.0,'',1798686243995);
INSERT INTO "matches" VALUES('hvhip364yv24',1798686243995,'squash','SET1-S:TB3+doubles','','Roy / Zoë','Winner of SF2','final',0,'10e70012f44ebd290ec199e533e2b464ad6c41946ea2519e387373b7aaba6e34',3,0,'Final','2026-06-06 12:00',3.0,'[{"match":"stsgyfjg64vu","takes":"winner","label":"Winner of SF1","side":2},{"match":"azcld5xdllxo","takes":"winner","label":"Winner of SF2"}]',1798686243995);
INSERT INTO "matches" VALUES('bbekvyzkzopx',1798686243995,'squash','SET1-S:TB3+doubles','','Lee / Kim','Eve / Flo','plate',0,'357439f07347a33af18d2aaf665bb32f89380387f2f753e8e8d47a8dbc9942d6',4,0,'Plate','2026-06-06 12:00',0.5,'[{"match":"stsgyfjg64vu","takes":"loser","label":"Loser of SF1","side":1},{}]',1798686243995);
INSERT INTO "matches" VALUES('oyvn6rzdv44e',1798686243995,'squash','SET1-S:TB3+doubles','','Lee / Kim','Gus / Hal','overturned',0,'8501ac4ebbdc3abe8654c2f7d2ae53f398125751a9d96125ecb7148516a98179',1,0,'Exhibition','2026-06-06 13:00',5.0,'[{"match":"stsgyfjg64vu","takes":"winner","label":"Winner of SF1","side":1},{}]',1798686243995);
INSERT INTO "matches" VALUES('s3ueg2n26ef7',1798686244399,'tennis','SET3-S:6/TB7','','Lee','O''Neil','paper',0,'7ef541850bb6f3312f614ea63d6f409a9b1992f93830b2fe41c38fcaf85ab72c',0,1,'','',6.0,'',1798686244470);
INSERT INTO "matches" VALUES('cmtswzvoudxc',1798686244513,'tennis','SET3-S:6/TB7','','Lee','O''Neil','retired on paper',0,'319c36ad432b0c78861af4f9facf701493557c8b0ab394af17f3d1c4886ab02f',0,1,'','',7.0,'',1798686244557);
INSERT INTO "matches" VALUES('6hyb4zy27fqo',1798686244568,'chess','','','Lee','O''Neil','double forfeit',0,'d019f19f452fdbb763cfddbdfdb8fa6e91d7a923101ca446894e7aac5377cab1',0,1,'','',8.0,'',1798686244572);
INSERT INTO "matches" VALUES('hyg6zvdvbzzk',1798686244579,'chess','','','Lee','O''Neil','chess on paper',0,'9eb09e1c129573e027fdc897d2810b32ad309370ceb8e3895d1754b7bf32cd83',0,1,'','',9.0,'',1798686244599);
INSERT INTO "matches" VALUES('wdsjcdgkuta2',1798686244611,'badminton','SET3-S:TB21+handicap=4/-2','','Lee','O''Neil','handicap',0,'f31c11cbd4359b74d2969efde2d3a0ce5d2609558376077b303f6e6998fd4cf9',0,0,'','',10.0,'',1798686244611);
INSERT INTO "matches" VALUES('mtcje2hc4u5e',1798686244664,'tennis','SET3-S:6/TB7','','Lee','O''Neil','chain of corrections',0,'5fd813454bb5853ba4b64388f568190de1e35eaa64c48d5e79148af24a51edf6',0,0,'','',11.0,'',1798686244664);
INSERT INTO "matches" VALUES('paiq5lds3cz7',1798686244769,'chess','','','Lee','O''Neil','forced correction',0,'8ff37212686488ab9c23acd4b87ef49e60409fed9273d21a4805011cfaec4eba',0,0,'','',12.0,'',1798686244769);
INSERT INTO "matches" VALUES('a4a7sdgcvulw',1798686244847,'crazyhouse','','','Lee','O''Neil','crazyhouse',0,'961d70039f09a518f09fcadfebc1560125e25850bc404a8575c3b3ac36094ae4',0,0,'','',13.0,'',1798686244847);
INSERT INTO "matches" VALUES('w66obtkfgr4f',1798686244927,'atomic','','','Lee','O''Neil','atomic',0,'821f3148b61b0fa6ce84902ecf534a60fa9aed81389907bf86ac11f804553d03',0,1,'','',14.0,'',1798686245012);
INSERT INTO "matches" VALUES('qd2m3k4pm6ae',1798686245025,'antichess','','','Lee','O''Neil','antichess',0,'9e512f21371236539121c5840e325bae06c889010d158d05b54fe2991daed092',0,0,'','',15.0,'',1798686245025);
INSERT INTO "matches" VALUES('w33eyjqvkmne',1798686245109,'three-check','','','Lee','O''Neil','three-check',0,'ec5eb4f3c31ce212e4d6f63f8272be0d60c8043b3fe06869c7db133d67917a0c',0,0,'','',16.0,'',1798686245109);
INSERT INTO "matches" VALUES('s7nfyidugneo',1798686245169,'tennis','SET3-S:6/TB7','','Lee','Bye','bye',0,'14e1ccaea7cdf67b239d25a068401d8886b527f37c9608d550f618185d7df8ce',0,0,'','',17.0,'',1798686245169);
INSERT INTO "matches" VALUES('blnyxxcvllx4',1798686245181,'tennis','SET3-S:6/TB7','','Lee','Bye','walkover against a bye',0,'411fa16b19ac3ba6a8fde2190c82225cb092dbacb4ddea29a8feb62ffcf90e2b',0,1,'','',18.0,'',1798686245199);
INSERT INTO "matches" VALUES('ja3kwjvphhsl',1798686245221,'badminton','SET3-S:TB21','','Lee/Kim','Roy/Ito','pairs with no spaces',0,'c361b1de26089bc76b68f646d9e857c378ae22c59ff153b1771e0e2c094ac084',0,0,'','',19.0,'',1798686245221);
INSERT INTO "matches" VALUES('exfqiuu72v7r',1798686245303,'connect4','7x6','','Lee','O''Neil','archived',1,'5123cc9045b9637eb668a45f9a8bfe4b29c509ef00b0fa57442e213002219595',1,0,'','',20.0,'',1798686245303);
CREATE TABLE referee_schema (version INTEGER NOT NULL);
INSERT INTO "referee_schema" VALUES(2);
CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
CREATE INDEX matches_by_age ON matches (created_at, id);
CREATE INDEX matches_by_status ON matches (archived, finished, created_at, id);
CREATE INDEX matches_by_order ON matches (queue_order);
CREATE INDEX matches_by_end ON matches (archived, finished, ended_at, id);
CREATE INDEX matches_with_sources ON matches (sources) WHERE sources <> '';
COMMIT;
