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
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.checkpoint_blobs (
    thread_id text NOT NULL,
    checkpoint_ns text DEFAULT ''::text NOT NULL,
    channel text NOT NULL,
    version text NOT NULL,
    type text NOT NULL,
    blob bytea
);
CREATE TABLE public.checkpoint_migrations (
    v integer NOT NULL
);
CREATE TABLE public.checkpoint_writes (
    thread_id text NOT NULL,
    checkpoint_ns text DEFAULT ''::text NOT NULL,
    checkpoint_id text NOT NULL,
    task_id text NOT NULL,
    idx integer NOT NULL,
    channel text NOT NULL,
    type text,
    blob bytea NOT NULL,
    task_path text DEFAULT ''::text NOT NULL
);
CREATE TABLE public.checkpoints (
    thread_id text NOT NULL,
    checkpoint_ns text DEFAULT ''::text NOT NULL,
    checkpoint_id text NOT NULL,
    parent_checkpoint_id text,
    type text,
    checkpoint jsonb NOT NULL,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL
);
CREATE TABLE public.forsooth_collections (
    key bigint NOT NULL,
    name text NOT NULL,
    world text NOT NULL,
    player text,
    thread bigint,
    added integer DEFAULT 0 NOT NULL,
    entries integer DEFAULT 0 NOT NULL,
    length bigint DEFAULT 0 NOT NULL
);
ALTER TABLE public.forsooth_collections ALTER COLUMN key ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.forsooth_collections_key_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.forsooth_documents (
    key bigint NOT NULL,
    world text NOT NULL,
    id text NOT NULL,
    digest text NOT NULL,
    folders text[] DEFAULT '{}'::text[] NOT NULL
);
ALTER TABLE public.forsooth_documents ALTER COLUMN key ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.forsooth_documents_key_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.forsooth_entries (
    id bigint NOT NULL,
    collection bigint NOT NULL,
    "position" integer NOT NULL,
    text text NOT NULL,
    terms bigint[] NOT NULL,
    details jsonb NOT NULL,
    document bigint,
    thread bigint,
    turn integer
)
WITH (toast_tuple_target='8160');
ALTER TABLE public.forsooth_entries ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.forsooth_entries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.forsooth_migrations (
    version integer NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE UNLOGGED TABLE public.forsooth_rates (
    world text NOT NULL,
    player text NOT NULL,
    since timestamp with time zone DEFAULT now() NOT NULL,
    calls integer DEFAULT 1 NOT NULL
);
CREATE TABLE public.forsooth_requests (
    thread bigint,
    collection bigint,
    id text NOT NULL,
    digest text NOT NULL,
    answer bigint NOT NULL,
    key bigint NOT NULL
);
ALTER TABLE public.forsooth_requests ALTER COLUMN key ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.forsooth_requests_key_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.forsooth_saves (
    thread bigint NOT NULL,
    name text NOT NULL,
    turn integer NOT NULL,
    at timestamp with time zone
);
CREATE TABLE public.forsooth_spending (
    world text NOT NULL,
    player text NOT NULL,
    day date NOT NULL,
    tokens bigint NOT NULL
);
CREATE TABLE public.forsooth_terms (
    collection bigint NOT NULL,
    term bigint NOT NULL,
    entries integer NOT NULL
);
CREATE TABLE public.forsooth_threads (
    key bigint NOT NULL,
    world text NOT NULL,
    id text NOT NULL,
    player text,
    initial json NOT NULL,
    turns integer DEFAULT 0 NOT NULL,
    head integer DEFAULT 0 NOT NULL,
    timeline int4multirange DEFAULT '{[1,)}'::int4multirange NOT NULL,
    seed text DEFAULT "left"((gen_random_uuid())::text, 13) NOT NULL,
    own_memories boolean DEFAULT false NOT NULL
);
ALTER TABLE public.forsooth_threads ALTER COLUMN key ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.forsooth_threads_key_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.forsooth_turns (
    thread bigint NOT NULL,
    number integer NOT NULL,
    request_id text,
    digest text,
    turn json NOT NULL,
    moment json NOT NULL
);
INSERT INTO public.checkpoint_blobs VALUES ('release:old', '', 'state', '00000000000000000000000000000000', 'msgpack', '\x85a4676f6c6420a9696e76656e746f72799282a46974656da470656c74a5636f756e740382a46974656da3616c65a5636f756e7402ab6861735f6c616e7465726ec2a5717565737403a96b65795f706c616365a4626f6f74');
INSERT INTO public.checkpoint_blobs VALUES ('release:old', '', 'offer', '00000000000000000000000000000000', 'msgpack', '\x88a26964ac633835643430613133396334a6616374696f6eab6275795f6c616e7465726ea46172677380a76f7074696f6e739185a26964ab6275795f6c616e7465726ea56c6162656cb473656c6c20796f7520746865206c616e7465726ea57465726d73d938546865206c616e7465726e20697320323220676f6c642c207768696368206c656176657320796f752031302e204e6f20726566756e64732ea46172677380a76368616e6765739284a56669656c64ab6861735f6c616e7465726ea36b6579c0a66265666f7265c2a56166746572c384a56669656c64a4676f6c64a36b6579c0a66265666f726520a561667465720aa9636861726163746572a46272616da861736b65645f6279a6706c61796572a468696e74c2a6756e7365656e9182a76368616e67657390a57465726d73a0');
INSERT INTO public.checkpoint_blobs VALUES ('release:old', '', 'orders', '00000000000000000000000000000000', 'msgpack', '\x9187a26964ac306439386439616564626534a6616374696f6eab6f70656e5f63656c6c6172a46172677380a9636861726163746572a47769636baa657870697265735f6174bb323132362d31322d30385430373a30303a30352e3838303734305aa9636f6e6669726d6564c0a6756e7365656ec0');
INSERT INTO public.checkpoint_blobs VALUES ('release:old', '', 'messages', '00000000000000000000000000000000', 'msgpack', '\x9583a9636861726163746572a46d697261a474657874d921eb82b420eab3a0ec9691ec9db420ec9db4eba684ec9d8020eb8298ebb984ec95bca57265706c79b4eab8b0ec96b5ed95b420eb9198eab28cec9a942e83a9636861726163746572a46d697261a474657874b14d7920686f72736520697320426f6c742ea57265706c79b349276c6c2072656d656d62657220746861742e84a9636861726163746572a46d697261a474657874b054776f20616c65732c20706c65617365a57265706c79d926416c6520c397322c20666f72203820676f6c642e20596f752068617665203332206c6566742ea26964a8366438366162326584a9636861726163746572a47769636ba474657874a3e280a6a57265706c79b949276c6c20676f20616e642074727920746865206c6f636b2ea26964a8633434336166326284a9636861726163746572a46272616da474657874af42757920746865206c616e7465726ea57265706c79d94a546865206c616e7465726e20697320323220676f6c642c207768696368206c656176657320796f752031302e204e6f20726566756e64732e205368616c6c204920676f2061686561643fa26964a83532343466623964');
INSERT INTO public.checkpoint_blobs VALUES ('release:old', '', 'focus', '00000000000000000000000000000000', 'msgpack', '\x86a86c616e6775616765a2656ea57475726e7305a5747269656482a6616374696f6eab6275795f6c616e7465726ea46172677380a9636861726163746572a46272616da5746f706963ab6275795f6c616e7465726ea961736b65645f796573c3');
INSERT INTO public.checkpoint_migrations VALUES (0);
INSERT INTO public.checkpoint_migrations VALUES (1);
INSERT INTO public.checkpoint_migrations VALUES (2);
INSERT INTO public.checkpoint_migrations VALUES (3);
INSERT INTO public.checkpoint_migrations VALUES (4);
INSERT INTO public.checkpoint_migrations VALUES (5);
INSERT INTO public.checkpoint_migrations VALUES (6);
INSERT INTO public.checkpoint_migrations VALUES (7);
INSERT INTO public.checkpoint_migrations VALUES (8);
INSERT INTO public.checkpoint_migrations VALUES (9);
INSERT INTO public.checkpoints VALUES ('release:old', '', '1f205b0f-96eb-69da-8010-108a545c8fef', NULL, NULL, '{"v": 4, "id": "1f205b0f-96eb-69da-8010-108a545c8fef", "ts": "2027-01-01T07:00:05.907683+00:00", "versions_seen": {}, "channel_values": {"branch:to:commit_choice": null}, "channel_versions": {"focus": "00000000000000000000000000000000", "offer": "00000000000000000000000000000000", "state": "00000000000000000000000000000000", "orders": "00000000000000000000000000000000", "messages": "00000000000000000000000000000000", "branch:to:commit_choice": "00000000000000000000000000000005"}, "updated_channels": ["branch:to:commit_choice", "character", "lines", "messages", "order", "receipt", "reply", "results", "sources"]}', '{"step": 16, "source": "loop", "parents": {}}');
INSERT INTO public.forsooth_collections OVERRIDING SYSTEM VALUE VALUES (1, '["release", null, null, null]', 'release', NULL, NULL, 4, 4, 97);
INSERT INTO public.forsooth_collections OVERRIDING SYSTEM VALUE VALUES (6, '["release", "mira", "ada", null]', 'release', 'ada', NULL, 4, 4, 23);
INSERT INTO public.forsooth_documents OVERRIDING SYSTEM VALUE VALUES (1, 'release', 'knowledge/inn.md@7cd629e792483eaa', '7cd629e792483eaab337734e9518aa264ce50e4613097d656cd850f86494647c without Korean', '{33ae0d927cad21b8}');
INSERT INTO public.forsooth_documents OVERRIDING SYSTEM VALUE VALUES (2, 'release', 'knowledge/private/duchess.md@60f53f60f2df8b66', '60f53f60f2df8b66fe0e0a18839cf799ae3b81c6b708431b8523997cc1797274 without Korean', '{33ae0d927cad21b8}');
INSERT INTO public.forsooth_entries OVERRIDING SYSTEM VALUE VALUES (1, 1, 1, 'The Gilded Goose > The howling
The howling began nine nights ago, on the eve of the harvest feast. It comes from the cellar, and is loudest at breakfast time.', '{-4970138865402358134,-3072637826048427489,2945048513608687828,-4400210426250725186,-4970138865402358134,-3072637826048427489,2945048513608687828,-4400210426250725186,-4400210426250725186,3425485390848295567,-2421403580754707497,-7804475264356618736,-8725307927896669975,-3785990892340778073,-4740676833522482884,2014430049759430130,2003373351174018243,-5611288064949139084,-8424773220125034553,-4445483823183877655,-2106154822017697549}', '{"own": "7cd629e792483eaa", "source": "knowledge/inn.md", "section": "The howling"}', 1, NULL, NULL);
INSERT INTO public.forsooth_entries OVERRIDING SYSTEM VALUE VALUES (2, 1, 2, 'The Gilded Goose > 울음소리
울음소리는 아흐레 전, 추수 잔치 전날 밤에 시작됐다. 지하실에서 나고, 아침 먹을 때 가장 크다.', '{-4970138865402358134,-3072637826048427489,2945048513608687828,-33522475371145892,2722995135529162451,-498550651832046959,-4970138865402358134,-3072637826048427489,2945048513608687828,-33522475371145892,2722995135529162451,-498550651832046959,-33522475371145892,2722995135529162451,-498550651832046959,-3395914743741476658,8120948871922118517,2910633576243615939,1879255375972915480,-3754505153276166843,-7200029311733802031,-4188331957031112432,-8053855400425424746,-6503273901526679785,8398174255676432352,919321992745329939,5968702016638395023,-1682212125524739498,-6838567060031738504,-7146515078260656141,7300630522947041040,-6658831534714785573,2995556233728649599,-4052058724946524421}', '{"own": "7cd629e792483eaa", "source": "knowledge/inn.md", "section": "울음소리"}', 1, NULL, NULL);
INSERT INTO public.forsooth_entries OVERRIDING SYSTEM VALUE VALUES (3, 1, 3, 'Duchess
Duchess is Wick''s goose. He raised her from an egg, in his hat. She fears nothing but the dark.', '{597393126641837040,597393126641837040,597393126641837040,5693334158467927961,2945048513608687828,-6208716739483674589,-1846152778852928225,-4408869825044675170,5376896420416221575,8618481113642153887,540082409310630022}', '{"own": "60f53f60f2df8b66", "source": "knowledge/private/duchess.md", "section": ""}', 2, NULL, NULL);
INSERT INTO public.forsooth_entries OVERRIDING SYSTEM VALUE VALUES (4, 1, 4, 'duchess > 공작부인
공작부인은 윅의 거위다. 알일 때부터 모자 속에서 키웠다. 어둠 말고는 무서워하는 게 없다.', '{597393126641837040,-4729578336138906855,6226649616795733745,5501316413545924481,597393126641837040,-4729578336138906855,6226649616795733745,5501316413545924481,-4729578336138906855,6226649616795733745,5501316413545924481,7970781428869905638,-3711438294714224973,-1339793749877131780,-2576063641845272381,839399263262795767,800954106699085710,-6675859698342626337,4649086671685656355,6944143182700095614,-6838567060031738504,-5178216571758576681,-965370627734336758,7833471660669291542,3954456729781463341,7996616690501784381,45158718284115527,-4322376393296926869,-6737234646614718494,4839943992605013699,7917027222135810920}', '{"own": "60f53f60f2df8b66", "source": "knowledge/private/duchess.md", "section": "공작부인"}', 2, NULL, NULL);
INSERT INTO public.forsooth_entries OVERRIDING SYSTEM VALUE VALUES (5, 6, 1, '내 고양이 이름은 나비야', '{-1440516694402388495,4696908545721419441,4495812860667435706,4010241471833103309,5944476624981181405,-675277995217004120,-6149448801531989816,-8451564083097849319,7668394295414465062,-855891720382618855}', '{"at": "2027-01-01T07:00:03.941226+00:00", "kind": "told", "topic": "고양이 이름"}', NULL, 1, 1);
INSERT INTO public.forsooth_entries OVERRIDING SYSTEM VALUE VALUES (6, 6, 2, 'My horse is Bolt.', '{9027143589769623085,-6982967490007074707,2932776330584835920,-8292381954749410331}', '{"at": "2027-01-01T07:00:05.738055+00:00", "kind": "told", "topic": "hors name"}', NULL, 1, 2);
INSERT INTO public.forsooth_entries OVERRIDING SYSTEM VALUE VALUES (7, 6, 3, 'I live in Busan.', '{-2053883590218416692,798498017563011510,-8807926618231643759}', '{"at": "2027-01-01T07:00:05.798501+00:00", "kind": "told", "topic": "live"}', NULL, 1, 3);
INSERT INTO public.forsooth_entries OVERRIDING SYSTEM VALUE VALUES (8, 6, 4, 'Ale ×2, for 8 gold. You have 32 left.', '{7826678014275573652,2469531744365667909,9081722943376185364,4993693270659745378,-6212685669435209225,6135592555805618024}', '{"at": "2027-01-01T07:00:05.851494+00:00", "kind": "happened"}', NULL, 1, 5);
INSERT INTO public.forsooth_migrations VALUES (1, '2027-01-01 07:00:01.676815+00');
INSERT INTO public.forsooth_migrations VALUES (2, '2027-01-01 07:00:01.690038+00');
INSERT INTO public.forsooth_migrations VALUES (3, '2027-01-01 07:00:01.719336+00');
INSERT INTO public.forsooth_migrations VALUES (4, '2027-01-01 07:00:01.730459+00');
INSERT INTO public.forsooth_migrations VALUES (5, '2027-01-01 07:00:01.748893+00');
INSERT INTO public.forsooth_saves VALUES (1, 'early', 2, '2027-01-01 07:00:05.753335+00');
INSERT INTO public.forsooth_terms VALUES (1, 2003373351174018243, 1);
INSERT INTO public.forsooth_terms VALUES (1, -8424773220125034553, 1);
INSERT INTO public.forsooth_terms VALUES (1, -8725307927896669975, 1);
INSERT INTO public.forsooth_terms VALUES (1, -3785990892340778073, 1);
INSERT INTO public.forsooth_terms VALUES (1, -4970138865402358134, 2);
INSERT INTO public.forsooth_terms VALUES (1, -4445483823183877655, 1);
INSERT INTO public.forsooth_terms VALUES (1, -7804475264356618736, 1);
INSERT INTO public.forsooth_terms VALUES (1, 3425485390848295567, 1);
INSERT INTO public.forsooth_terms VALUES (1, 2014430049759430130, 1);
INSERT INTO public.forsooth_terms VALUES (1, -5611288064949139084, 1);
INSERT INTO public.forsooth_terms VALUES (1, -2106154822017697549, 1);
INSERT INTO public.forsooth_terms VALUES (1, -2421403580754707497, 1);
INSERT INTO public.forsooth_terms VALUES (1, -4740676833522482884, 1);
INSERT INTO public.forsooth_terms VALUES (1, -4400210426250725186, 1);
INSERT INTO public.forsooth_terms VALUES (1, -3072637826048427489, 2);
INSERT INTO public.forsooth_terms VALUES (1, 2995556233728649599, 1);
INSERT INTO public.forsooth_terms VALUES (1, -4188331957031112432, 1);
INSERT INTO public.forsooth_terms VALUES (1, -498550651832046959, 1);
INSERT INTO public.forsooth_terms VALUES (1, 5968702016638395023, 1);
INSERT INTO public.forsooth_terms VALUES (1, -8053855400425424746, 1);
INSERT INTO public.forsooth_terms VALUES (1, 919321992745329939, 1);
INSERT INTO public.forsooth_terms VALUES (1, -6503273901526679785, 1);
INSERT INTO public.forsooth_terms VALUES (1, 7300630522947041040, 1);
INSERT INTO public.forsooth_terms VALUES (1, 1879255375972915480, 1);
INSERT INTO public.forsooth_terms VALUES (1, 2910633576243615939, 1);
INSERT INTO public.forsooth_terms VALUES (1, -3754505153276166843, 1);
INSERT INTO public.forsooth_terms VALUES (1, -3395914743741476658, 1);
INSERT INTO public.forsooth_terms VALUES (1, -7200029311733802031, 1);
INSERT INTO public.forsooth_terms VALUES (1, 2722995135529162451, 1);
INSERT INTO public.forsooth_terms VALUES (1, -1682212125524739498, 1);
INSERT INTO public.forsooth_terms VALUES (1, -6658831534714785573, 1);
INSERT INTO public.forsooth_terms VALUES (1, -33522475371145892, 1);
INSERT INTO public.forsooth_terms VALUES (1, 8398174255676432352, 1);
INSERT INTO public.forsooth_terms VALUES (1, -7146515078260656141, 1);
INSERT INTO public.forsooth_terms VALUES (1, 8120948871922118517, 1);
INSERT INTO public.forsooth_terms VALUES (1, -4052058724946524421, 1);
INSERT INTO public.forsooth_terms VALUES (1, -6208716739483674589, 1);
INSERT INTO public.forsooth_terms VALUES (1, 8618481113642153887, 1);
INSERT INTO public.forsooth_terms VALUES (1, 540082409310630022, 1);
INSERT INTO public.forsooth_terms VALUES (1, 5376896420416221575, 1);
INSERT INTO public.forsooth_terms VALUES (1, 597393126641837040, 2);
INSERT INTO public.forsooth_terms VALUES (1, 2945048513608687828, 3);
INSERT INTO public.forsooth_terms VALUES (1, 5693334158467927961, 1);
INSERT INTO public.forsooth_terms VALUES (1, -4408869825044675170, 1);
INSERT INTO public.forsooth_terms VALUES (1, -1846152778852928225, 1);
INSERT INTO public.forsooth_terms VALUES (1, 6944143182700095614, 1);
INSERT INTO public.forsooth_terms VALUES (1, 5501316413545924481, 1);
INSERT INTO public.forsooth_terms VALUES (1, -965370627734336758, 1);
INSERT INTO public.forsooth_terms VALUES (1, 800954106699085710, 1);
INSERT INTO public.forsooth_terms VALUES (1, -4729578336138906855, 1);
INSERT INTO public.forsooth_terms VALUES (1, 7833471660669291542, 1);
INSERT INTO public.forsooth_terms VALUES (1, 4649086671685656355, 1);
INSERT INTO public.forsooth_terms VALUES (1, 3954456729781463341, 1);
INSERT INTO public.forsooth_terms VALUES (1, -3711438294714224973, 1);
INSERT INTO public.forsooth_terms VALUES (1, 7996616690501784381, 1);
INSERT INTO public.forsooth_terms VALUES (1, -2576063641845272381, 1);
INSERT INTO public.forsooth_terms VALUES (1, 4839943992605013699, 1);
INSERT INTO public.forsooth_terms VALUES (1, 45158718284115527, 1);
INSERT INTO public.forsooth_terms VALUES (1, -5178216571758576681, 1);
INSERT INTO public.forsooth_terms VALUES (1, -6675859698342626337, 1);
INSERT INTO public.forsooth_terms VALUES (1, -6737234646614718494, 1);
INSERT INTO public.forsooth_terms VALUES (1, 7970781428869905638, 1);
INSERT INTO public.forsooth_terms VALUES (1, -4322376393296926869, 1);
INSERT INTO public.forsooth_terms VALUES (1, 7917027222135810920, 1);
INSERT INTO public.forsooth_terms VALUES (1, 6226649616795733745, 1);
INSERT INTO public.forsooth_terms VALUES (1, -6838567060031738504, 2);
INSERT INTO public.forsooth_terms VALUES (1, 839399263262795767, 1);
INSERT INTO public.forsooth_terms VALUES (1, -1339793749877131780, 1);
INSERT INTO public.forsooth_terms VALUES (6, -6149448801531989816, 1);
INSERT INTO public.forsooth_terms VALUES (6, -675277995217004120, 1);
INSERT INTO public.forsooth_terms VALUES (6, 7668394295414465062, 1);
INSERT INTO public.forsooth_terms VALUES (6, 4010241471833103309, 1);
INSERT INTO public.forsooth_terms VALUES (6, -1440516694402388495, 1);
INSERT INTO public.forsooth_terms VALUES (6, 4696908545721419441, 1);
INSERT INTO public.forsooth_terms VALUES (6, -8451564083097849319, 1);
INSERT INTO public.forsooth_terms VALUES (6, -855891720382618855, 1);
INSERT INTO public.forsooth_terms VALUES (6, 4495812860667435706, 1);
INSERT INTO public.forsooth_terms VALUES (6, 5944476624981181405, 1);
INSERT INTO public.forsooth_terms VALUES (6, 9027143589769623085, 1);
INSERT INTO public.forsooth_terms VALUES (6, 2932776330584835920, 1);
INSERT INTO public.forsooth_terms VALUES (6, -6982967490007074707, 1);
INSERT INTO public.forsooth_terms VALUES (6, -8292381954749410331, 1);
INSERT INTO public.forsooth_terms VALUES (6, -8807926618231643759, 1);
INSERT INTO public.forsooth_terms VALUES (6, -2053883590218416692, 1);
INSERT INTO public.forsooth_terms VALUES (6, 798498017563011510, 1);
INSERT INTO public.forsooth_terms VALUES (6, 4993693270659745378, 1);
INSERT INTO public.forsooth_terms VALUES (6, 2469531744365667909, 1);
INSERT INTO public.forsooth_terms VALUES (6, 6135592555805618024, 1);
INSERT INTO public.forsooth_terms VALUES (6, 7826678014275573652, 1);
INSERT INTO public.forsooth_terms VALUES (6, -6212685669435209225, 1);
INSERT INTO public.forsooth_terms VALUES (6, 9081722943376185364, 1);
INSERT INTO public.forsooth_threads OVERRIDING SYSTEM VALUE VALUES (1, 'release', 'old', 'ada', '{"gold": 40, "inventory": [{"item": "pelt", "count": 3}], "has_lantern": false, "quest": 3, "key_place": "boot"}', 7, 7, '{[1,3),[4,)}', 'b4277858b337', false);
INSERT INTO public.forsooth_turns VALUES (1, 1, NULL, NULL, '{"number":1,"kind":"say","at":"2027-01-01T07:00:03.941226Z","character":"mira","text":"내 고양이 이름은 나비야","events":[{"kind":"line_read","who":"mira","why":"It is not near enough to any example.","candidates":[{"kind":"talk","name":"own_name","score":0.12}]},{"kind":"remarked","who":"mira","lines":[{"speaker":"mira","text":"기억해 둘게요.","id":"lines.noted"}],"role":"stand_in"}]}', '{"parent":0,"focus":{"language":"ko","character":"mira","turns":1,"told":"고양이 이름"}}');
INSERT INTO public.forsooth_turns VALUES (1, 2, NULL, NULL, '{"number":2,"kind":"say","at":"2027-01-01T07:00:05.738055Z","character":"mira","text":"My horse is Bolt.","events":[{"kind":"line_read","who":"mira","why":"It is not near enough to any example."},{"kind":"remarked","who":"mira","lines":[{"speaker":"mira","text":"I''ll remember that.","id":"lines.noted"}],"role":"stand_in"}]}', '{"parent":1,"focus":{"language":"en","character":"mira","turns":2,"told":"hors name"}}');
INSERT INTO public.forsooth_turns VALUES (1, 3, NULL, NULL, '{"number":3,"kind":"say","at":"2027-01-01T07:00:05.798501Z","character":"mira","text":"I live in Busan.","events":[{"kind":"line_read","who":"mira","why":"It is not near enough to any example."},{"kind":"remarked","who":"mira","lines":[{"speaker":"mira","text":"I''ll remember that.","id":"lines.noted"}],"role":"stand_in"}]}', '{"parent":2,"focus":{"language":"en","character":"mira","turns":3,"told":"live"}}');
INSERT INTO public.forsooth_turns VALUES (1, 4, NULL, NULL, '{"number":4,"kind":"undo","at":"2027-01-01T07:00:05.819031Z","character":"mira","label":"3","events":[{"kind":"state_changed","who":"mira","lines":[{"speaker":"mira","text":"That''s been taken back.","id":"lines.undone"}]}]}', '{"parent":3,"focus":{"language":"en","character":"mira","turns":2,"told":"hors name","question":null,"lean":null,"asked_yes":true},"state":{"gold":40,"inventory":[{"item":"pelt","count":3}],"has_lantern":false,"quest":3,"key_place":"boot"},"messages":[{"character":"mira","text":"내 고양이 이름은 나비야","reply":"기억해 둘게요."},{"character":"mira","text":"My horse is Bolt.","reply":"I''ll remember that."}],"timeline":[[1,2],[4,null]]}');
INSERT INTO public.forsooth_turns VALUES (1, 5, NULL, NULL, '{"number":5,"kind":"say","at":"2027-01-01T07:00:05.851494Z","character":"mira","text":"Two ales, please","events":[{"kind":"action_proposed","who":"mira","proposed":{"by":"matcher","action":"buy","args":{"item":"ale","count":2}}},{"kind":"action_checked","who":"mira","checks":[{"action":"buy","name":"not_for_sale","passed":true,"detail":"item.price"},{"action":"buy","name":"too_many","passed":true,"detail":"count <= 5"},{"action":"buy","name":"bag_full","passed":true,"detail":"held + count <= 5"},{"action":"buy","name":"not_enough_gold","passed":true,"detail":"state.gold >= item.price * count"}]},{"kind":"action_completed","who":"mira","lines":[{"speaker":"mira","text":"Ale ×2, for 8 gold. You have 32 left.","id":"actions.buy.lines.completed"}],"result":{"action":"buy","args":{"item":"ale","count":2},"success":true,"reason":"completed","changes":[{"field":"gold","before":40,"after":32},{"field":"inventory","key":{"item":"ale"},"before":null,"after":{"item":"ale","count":2}}]}},{"kind":"line_read","who":"mira","why":"It is one of the examples.","candidates":[{"kind":"action","name":"buy","score":1.0}]}]}', '{"parent":2,"focus":{"language":"en","character":"mira","turns":3,"tried":{"action":"buy","args":{"item":"ale","count":2}},"names":{"goods":"ale"},"topic":"buy","done":true}}');
INSERT INTO public.forsooth_turns VALUES (1, 6, NULL, NULL, '{"number":6,"kind":"act","at":"2027-01-01T07:00:05.883277Z","character":"wick","events":[{"kind":"action_proposed","who":"wick","proposed":{"by":"game","action":"open_cellar"}},{"kind":"action_checked","who":"wick","checks":[{"action":"open_cellar","name":"already_open","passed":true,"detail":"state.quest < 4"},{"action":"open_cellar","name":"no_key","passed":true,"detail":"state.quest == 3"}]},{"kind":"order_given","who":"wick","lines":[{"speaker":"wick","text":"I''ll go and try the lock.","id":"actions.open_cellar.lines.ordered"}],"result":{"action":"open_cellar","success":false,"reason":"ordered"},"order":{"id":"0d98d9aedbe4","action":"open_cellar","args":{},"character":"wick","expires_at":"2126-12-08T07:00:05.880740Z"}}]}', '{"parent":5,"focus":{"language":"en","turns":4,"tried":{"action":"open_cellar","args":{}},"character":"wick","topic":"open_cellar"},"orders":[{"id":"0d98d9aedbe4","action":"open_cellar","args":{},"character":"wick","expires_at":"2126-12-08T07:00:05.880740Z","confirmed":null,"unseen":null}]}');
INSERT INTO public.forsooth_turns VALUES (1, 7, NULL, NULL, '{"number":7,"kind":"say","at":"2027-01-01T07:00:05.909476Z","character":"bram","text":"Buy the lantern","pending":{"id":"c85d40a139c4","action":"buy_lantern","args":{},"options":[{"id":"buy_lantern","label":"sell you the lantern","terms":"The lantern is 22 gold, which leaves you 10. No refunds.","args":{},"changes":[{"field":"has_lantern","before":false,"after":true},{"field":"gold","before":32,"after":10}]}],"character":"bram"},"events":[{"kind":"action_proposed","who":"bram","proposed":{"by":"matcher","action":"buy_lantern"}},{"kind":"action_checked","who":"bram","checks":[{"action":"buy_lantern","name":"has_lantern","passed":true,"detail":"not state.has_lantern"},{"action":"buy_lantern","name":"not_enough_gold","passed":true,"detail":"state.gold >= 22"}]},{"kind":"offer_made","who":"bram","lines":[{"speaker":"bram","text":"The lantern is 22 gold, which leaves you 10. No refunds.","id":"actions.buy_lantern.lines.option"}]},{"kind":"question_asked","who":"bram","lines":[{"speaker":"bram","text":"Shall I go ahead?","id":"lines.confirm"}]},{"kind":"action_offered","who":"bram","result":{"action":"buy_lantern","success":false,"reason":"offered"}},{"kind":"line_read","who":"bram","why":"It is one of the examples.","candidates":[{"kind":"action","name":"buy_lantern","score":1.0}]}]}', '{"parent":6,"focus":{"language":"en","turns":5,"tried":{"action":"buy_lantern","args":{}},"character":"bram","topic":"buy_lantern","asked_yes":true},"orders":[{"id":"0d98d9aedbe4","action":"open_cellar","args":{},"character":"wick","expires_at":"2126-12-08T07:00:05.880740Z","confirmed":null,"unseen":null}]}');
SELECT pg_catalog.setval('public.forsooth_collections_key_seq', 9, true);
SELECT pg_catalog.setval('public.forsooth_documents_key_seq', 2, true);
SELECT pg_catalog.setval('public.forsooth_entries_id_seq', 8, true);
SELECT pg_catalog.setval('public.forsooth_requests_key_seq', 1, false);
SELECT pg_catalog.setval('public.forsooth_threads_key_seq', 1, true);
ALTER TABLE ONLY public.checkpoint_blobs
    ADD CONSTRAINT checkpoint_blobs_pkey PRIMARY KEY (thread_id, checkpoint_ns, channel, version);
ALTER TABLE ONLY public.checkpoint_migrations
    ADD CONSTRAINT checkpoint_migrations_pkey PRIMARY KEY (v);
ALTER TABLE ONLY public.checkpoint_writes
    ADD CONSTRAINT checkpoint_writes_pkey PRIMARY KEY (thread_id, checkpoint_ns, checkpoint_id, task_id, idx);
ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (thread_id, checkpoint_ns, checkpoint_id);
ALTER TABLE ONLY public.forsooth_collections
    ADD CONSTRAINT forsooth_collections_name_key UNIQUE (name);
ALTER TABLE ONLY public.forsooth_collections
    ADD CONSTRAINT forsooth_collections_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.forsooth_documents
    ADD CONSTRAINT forsooth_documents_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.forsooth_documents
    ADD CONSTRAINT forsooth_documents_world_id_key UNIQUE (world, id);
ALTER TABLE ONLY public.forsooth_entries
    ADD CONSTRAINT forsooth_entries_collection_position_key UNIQUE (collection, "position");
ALTER TABLE ONLY public.forsooth_entries
    ADD CONSTRAINT forsooth_entries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.forsooth_migrations
    ADD CONSTRAINT forsooth_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.forsooth_rates
    ADD CONSTRAINT forsooth_rates_pkey PRIMARY KEY (world, player);
ALTER TABLE ONLY public.forsooth_requests
    ADD CONSTRAINT forsooth_requests_collection_id_key UNIQUE (collection, id);
ALTER TABLE ONLY public.forsooth_requests
    ADD CONSTRAINT forsooth_requests_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.forsooth_requests
    ADD CONSTRAINT forsooth_requests_thread_id_key UNIQUE (thread, id);
ALTER TABLE ONLY public.forsooth_saves
    ADD CONSTRAINT forsooth_saves_pkey PRIMARY KEY (thread, name);
ALTER TABLE ONLY public.forsooth_spending
    ADD CONSTRAINT forsooth_spending_pkey PRIMARY KEY (world, player);
ALTER TABLE ONLY public.forsooth_terms
    ADD CONSTRAINT forsooth_terms_pkey PRIMARY KEY (collection, term);
ALTER TABLE ONLY public.forsooth_threads
    ADD CONSTRAINT forsooth_threads_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.forsooth_threads
    ADD CONSTRAINT forsooth_threads_world_id_key UNIQUE (world, id);
ALTER TABLE ONLY public.forsooth_turns
    ADD CONSTRAINT forsooth_turns_pkey PRIMARY KEY (thread, number);
CREATE INDEX checkpoint_blobs_thread_id_idx ON public.checkpoint_blobs USING btree (thread_id);
CREATE INDEX checkpoint_writes_thread_id_idx ON public.checkpoint_writes USING btree (thread_id);
CREATE INDEX checkpoints_thread_id_idx ON public.checkpoints USING btree (thread_id);
CREATE INDEX forsooth_collections_thread_idx ON public.forsooth_collections USING btree (thread) WHERE (thread IS NOT NULL);
CREATE INDEX forsooth_collections_world_player_idx ON public.forsooth_collections USING btree (world, player);
CREATE INDEX forsooth_entries_document_idx ON public.forsooth_entries USING btree (document) WHERE (document IS NOT NULL);
CREATE INDEX forsooth_entries_terms_idx ON public.forsooth_entries USING gin (terms) WITH (gin_pending_list_limit='256');
CREATE INDEX forsooth_entries_thread_idx ON public.forsooth_entries USING btree (thread) WHERE (thread IS NOT NULL);
CREATE INDEX forsooth_threads_world_player_idx ON public.forsooth_threads USING btree (world, player);
CREATE UNIQUE INDEX forsooth_turns_thread_request_id_idx ON public.forsooth_turns USING btree (thread, request_id) WHERE (request_id IS NOT NULL);
ALTER TABLE ONLY public.forsooth_collections
    ADD CONSTRAINT forsooth_collections_thread_fkey FOREIGN KEY (thread) REFERENCES public.forsooth_threads(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.forsooth_entries
    ADD CONSTRAINT forsooth_entries_collection_fkey FOREIGN KEY (collection) REFERENCES public.forsooth_collections(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.forsooth_entries
    ADD CONSTRAINT forsooth_entries_document_fkey FOREIGN KEY (document) REFERENCES public.forsooth_documents(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.forsooth_entries
    ADD CONSTRAINT forsooth_entries_thread_fkey FOREIGN KEY (thread) REFERENCES public.forsooth_threads(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.forsooth_requests
    ADD CONSTRAINT forsooth_requests_collection_fkey FOREIGN KEY (collection) REFERENCES public.forsooth_collections(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.forsooth_requests
    ADD CONSTRAINT forsooth_requests_thread_fkey FOREIGN KEY (thread) REFERENCES public.forsooth_threads(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.forsooth_saves
    ADD CONSTRAINT forsooth_saves_thread_fkey FOREIGN KEY (thread) REFERENCES public.forsooth_threads(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.forsooth_terms
    ADD CONSTRAINT forsooth_terms_collection_fkey FOREIGN KEY (collection) REFERENCES public.forsooth_collections(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.forsooth_turns
    ADD CONSTRAINT forsooth_turns_thread_fkey FOREIGN KEY (thread) REFERENCES public.forsooth_threads(key) ON DELETE CASCADE;
