package replay_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/referee/referee/internal/corpus"
	"github.com/referee/referee/internal/pgn/replay"
	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

var replayer replay.Replayer

func verdicts(pgn string, options replay.Options) (all []ruling.Verdict) {
	replayer.Reset(scan.Block{Passage: text.Whole([]byte(pgn)), StartsFile: true}, options)
	for replayer.More() {
		replayer.Next()
		all = append(all, replayer.Verdict)
	}
	return all
}

// digest gives each record's events and faults; a warning is marked with a tilde.
func digest(pgn string, options replay.Options) string {
	var records []string
	for _, verdict := range verdicts(pgn, options) {
		record := fmt.Sprint(verdict.Events)
		for _, f := range verdict.Faults {
			record += fmt.Sprintf(" %s%s@%d:%d", map[ruling.Severity]string{ruling.Warning: "~"}[f.Severity], f.Code, f.Line, f.Column)
		}
		records = append(records, record)
	}
	return strings.Join(records, " | ")
}

const (
	event   = "[Event \"x\"]\n"
	won     = "[Result \"1-0\"]\n"
	shuffle = "Nf3 Nf6 Ng1 Ng8 "
	next    = "\n\n" + event + "\n1. d4 *"
)

var samples = []struct{ name, pgn, want string }{
	{"no spaces", "1.e4{x}e5(1...c5)2.Nf3$1 *", "3"},
	{"line endings", event + "\r1. e4\r\ne5\r2. Ke3", "2 wrong-movement@5:4"},
	{"joined with marks", "\ufeff" + event + "1. e4 *\n\ufeff" + event + "1. e5 *", "1 | 0 wrong-turn@4:4"},
	{"columns count characters", "{é\xe9} ♘f6", "0 wrong-turn@1:6"},
	{"typography", "1.\u00a0e4 1…e5 2.\u00a0♘f3 2…Nc6 3.Bc4 Bc5 4.0–0 ½–½", "7"},
	{"long forms", "1. e2-e4 d7d5 2. e4xd5 c7–c5 3. dxc6 e.p. Ng8-f6 4. cxb7 e6 5. bxa8Q", "9"},
	{"glyphs", "1. e4!? e5 ?! 2. Qh5+- Nc6 = 3. Bc4 N Nf6?? 4. Qxf7 # 1 - 0", "7"},
	{"prose punctuation", "1. e4, e5, 2 Nf3. ... Nc61-0", "4"},
	{"comment lines", "% made by a program\n" + event + "; a note\n[Site \"y\"]\n1. e4 ; e5 {\n% 2. x\nc5", "2"},
	{"a long tag name", "[A" + strings.Repeat("é", 254) + " \"x\"]\n1. e4 *", "1"},
	{"a tag name too long", "[A" + strings.Repeat("é", 255) + " \"x\"]\n1. e4 *", "1 syntax@1:1"},
	{"a title", "My best games\n1972 and after\n\n" + event + "1. e4 *", "1"},
	{"a title that is numbered", "1. Bundesliga 2020\n" + event + "1. e4 *", "1"},
	{"a broken first move is no title", "1. e9 e5 *" + next, "0 syntax@1:4 | 1"},
	{"comment first", "{about}\n" + event + "{more} 1. e4 *", "1"},
	{"blank lines", event + "\n[Site \"y\"]\n\n\n1. e4\n\ne5 *", "2"},
	{"a forfeit", event + "[Result \"1-0\"]\n{forfeit} 1-0", "0"},
	{"only tags", event + "[Site \"y\"]\n\n" + event + "[Site \"y\"]\n" + event, "0 ~cut-short@2:11 | 0 ~cut-short@5:11 | 0 ~cut-short@6:12"},
	{"no results", event + "1. e4\n" + event + "1. d4 d5\n1. c4 c5\n\n1. Nf3", "1 | 2 | 2 | 1"},
	{"games on one line", `[Event "a"] e4 * [Event "b"] e5 *`, "1 | 0 wrong-turn@1:30"},
	{"stray quotes", "[White \"The \"King\"\"]\n[Site \"C:\\\"]\n[Black \"open]\n[Round “1”]\n1. e4 *", "1"},
	{"a cut tag", event + "[White \"Car", "0 syntax@2:1"},
	{"garbage between tags", event + "<br>[Site \"y\"]<br>1. e4 *" + next, "0 syntax@2:1 | 1"},
	{"a comment that quotes a game", event + "1. e4 {as in 1-0\n\n[Event \"y\"]\n1. d4 } e5 *", "2"},
	{"a comment never closed", event + "1. e4 {oops *" + next + " {fine}", "1 syntax@2:7 | 1"},
	{"a comment that runs into the next", "1. e4 e5 {a 2. a3 a6 {b} 3. Nf3 *", "3 ~syntax@1:10"},
	{"a comment that runs to the end", "1. e4 e5 {a 2. Ke3 {b} 1-0", "2 ~syntax@1:10"},
	{"a brace in a comment", "1. e4 e5 {a { b} 2. Nf3 *", "3"},
	{"a comment never closed, between games", "1. e4 *\n\n{intro" + next, "1 | 0 syntax@3:1 | 1"},
	{"games that cannot be read are no title", "1. Sf3 Sf6 2. c4 1-0\n1. P-K4 P-K4\n2. N-KB3 0-1\n1. e4 *", "0 syntax@1:4 | 0 syntax@2:4 | 1"},
	{"a title that starts with a result", "*** Club games ***\n1-0 to us" + next + "\n*****", "1 ~stray-text@7:1"},
	{"only a comment", "{nothing}", "0 bad-record@1:1"},
	{"a knight's letter apart", "1. e4 e5 2. N f3", "2 syntax@1:13"},
	{"a broken tag before a game", "1. e4 *\n[White resigned" + next, "1 | 0 syntax@2:1 | 1"},
	{"many broken tags", event + strings.Repeat("[a\n", 1000), "0 syntax@2:1"},
	{"SetUp with no FEN", "[SetUp \"1\"] e4", "1 ~bad-tag@1:9"},
	{"UTF-16 joined on", "1. e4 *\n\xff\xfe1\x00.\x00 \x00e\x005\x00", "1 | 0 syntax@2:1"},
	{"a variation never closed", event + "1. e4 (1. d4 d5 *" + next, "1 syntax@2:7 | 1"},
	{"a bracket too many", "1. e4 ) e5", "1 syntax@1:7"},
	{"later moves are not spliced in", "1. e4 e5 2. Ke3 Nc6 3. Nf3 *" + next, "2 wrong-movement@1:13 | 1"},
	{"an unreadable word", "1. e4 xyz e5", "1 syntax@1:7"},
	{"a number for a move", "1. e4 55 e5", "2 ~wrong-move-number@1:7"},
	{"moves after the result", "1. e4 e5 1-0 2. Nf3\nNc6 *" + next, "2 syntax@1:10 | 1"},
	{"text between games", "1. e4 *\nRound two" + next, "1 ~stray-text@2:1 | 1"},
	{"a comment after the result", "1. e4 1-0 {resigns}\n\n{the end}", "1"},
	{"variations", "1. e4 (1. d4 d5 (1... Nf6 2. c4 (2. Ke3)) 2. c4) (1. c4 -- 2. d4 1-0) e5 *", "2 ~wrong-movement@1:37"},
	{"a null move", "1. e4 Z0 2. d4", "1 null-move@1:7"},
	{"mate against the result", "f3 e5 g4 Qh4 1-0", "4 result-mismatch@1:14"},
	{"mate against the tag", "[Result \"1/2-1/2\"]\nf3 e5 g4 Qh4 0-1", "4 result-mismatch@1:10"},
	{"mate, unfinished", "f3 e5 g4 Qh4 *", "4"},
	{"a move after mate", "f3 e5 g4 Qh4 a3", "4 game-over@1:14"},
	{"stalemate against the result", "[FEN \"7k/8/6K1/8/8/8/8/5Q2 w\"]\nQf7 1-0", "1 result-mismatch@2:5"},
	{"tag against token", "[Result \"1-0\"]\ne4 0-1", "1 ~result-mismatch@2:4"},
	{"play after fivefold", strings.Repeat(shuffle, 4) + "e4 e5 1-0", "18 ~game-over@1:65"},
	{"a win with bare kings", "[FEN \"7k/8/8/8/8/8/8/K7 w\"]\n1-0", "0 ~result-mismatch@2:1"},
	{"a bad FEN", "[FEN \"8/8/8/8/8/8/8/K7 w\"]\nKa2 *" + next, "0 bad-position@1:7 | 1"},
	{"Chess960", "[Variant \"Fischer Random\"]\n[FEN \"1k6/8/8/8/8/8/8/1KR5 w K\"]\nO-O", "1"},
	{"another variant", "[Variant \"Bughouse\"]\n1. e4 N@f3 *" + next, "0 unsupported@1:11 | 1"},
	{"cut after a number", won + "1. e4 e5 2.", "2 ~cut-short@2:12"},
	{"cut after a number, with no tags", "1. e4 e5 2.", "2 ~cut-short@1:12"},
	{"cut after a move", won + "1. e4 e5" + next, "2 ~cut-short@2:9 | 1"},
	{"cut in a tag, and joined", "[Event \"Cl" + event + "1. e4 *", "1 ~cut-short@1:1"},
	{"nothing can follow mate", "[Result \"0-1\"]\nf3 e5 g4 Qh4", "4"},
	{"lost moves", "1. e4 e5 3. Nf3 Nc6 4. Bb5 a6 5. Ba4 *", "7 ~wrong-move-number@1:10"},
	{"one wrong number", "1. Nf3 Nf6 2. Ng1 Ng8 30. Nf3 Nf6 4. Ng1 *", "7 ~wrong-move-number@1:23"},
	{"games glued", "1. e4 e5 1. d4 d5 2. c4 *", "5 ~wrong-move-number@1:10"},
	{"a lost start", event + "5. Nf3 Nf6 6. d4 *", "3 ~wrong-move-number@2:1"},
	{"Black's number is off", "1. e4 e5 2. Nf3 (7. d4) 1... Nc6 3. Bb5 *", "5"},
	{"a FEN starts at any number", "[FEN \"7k/8/8/8/8/8/8/KR6 w\"]\n0. Rb2 Kh7 1. Rb3 Kh8 4. Rb4 *", "5 ~wrong-move-number@2:23"},
	{"semicolons as punctuation", "1. e4 e5; 2. Nf3 Nc6; 3. Ke3 a6 1-0", "2 ~syntax@1:9"},
	{"a semicolon before the result", won + "1. e4 e5; 1-0", "2 ~syntax@2:9"},
	{"a semicolon before analysis", "1. e4 e5 ; 2. Nf3 is next\n1-0", "2"},
	{"a false mate", "1. e4 e5 2. Qh5 {+M1/2 0.1s, White mates} 1-0", "3 ~result-mismatch@1:17"},
	{"the wrong side mates", "f3 e5 g4 Qh4 0-1 {White mates}", "4 ~result-mismatch@1:18"},
	{"a true mate", "f3 e5 g4 Qh4 { Black wins by checkmate. } 0-1", "4"},
	{"a mate that is foreseen", "e4 {White mates in two} 1-0", "1"},
	{"a false repetition", shuffle + "{Draw by 3-fold repetition} 1/2", "4 ~result-mismatch@1:17"},
	{"a repetition claimed with a move", shuffle + "Nf3 Nf6 Ng1 {Draw by repetition} 1/2", "7"},
	{"false stalemate", "e4 {Draw by stalemate} 1/2", "1 ~result-mismatch@1:4"},
	{"false fifty moves", "e4 {Draw by fifty moves rule} 1/2", "1 ~result-mismatch@1:4"},
	{"false bare kings", "e4 {Draw by insufficient mating material} 1/2", "1 ~result-mismatch@1:4"},
	{"PlyCount", "[PlyCount \"2\"] e4 * [PlyCount \"1\"] e4 *", "1 ~bad-tag@1:12 | 1"},
	{"two Whites", "[White \"A\"][White \"C\"][Annotator \"p\"][Annotator \"q\"] *", "0 ~bad-tag@1:12"},
	{"a double forfeit", "[Result \"0-0\"]\ne4 e5 Nf3 Nf6 Be2 Be7 0-0 {absent}" + next, "6 | 1"},
	{"castling before a double forfeit", "[Result \"0-0\"]\ne4 e5 Nf3 Nf6 Be2 Be7 0-0 0-0", "7"},
	{"forfeits", "[Result \"+/-\"] +/- [Result \"--+\"] --+ [Result \"1-0 ff\"] 1-0 ff [Result \"½-0\"] d4 0.5-0", "0 | 0 | 0 | 1"},
	{"a forum's marks", "[pgn]" + event + "1. d4 d5 *[/pgn]\n[pgn]\n1. e4\n[/pgn]", "2 | 1"},
	{"Chess960 with no tag", "[FEN \"bqnrnkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNRNKRB w KQkq - 0 1\"] O-O O-O *", "2"},
	{"stale rights are not Chess960", "[FEN \"r3k2r/8/8/8/8/8/8/R2K3R w Kkq - 0 1\"] *", "0 ~odd-position@1:7"},
	{"odds", "[Variant \"Odds Chess\"] e4 *", "1"},
	{"nesting", "e4 " + strings.Repeat("(", replay.MaxDepth+1), "1 limit-exceeded@1:1004"},
	{"length", strings.Repeat(shuffle, replay.MaxPlies/4) + "\ne4", "100000 ~game-over@1:65 limit-exceeded@2:1"},
}

func TestPGNAsPeopleHaveIt(t *testing.T) {
	for _, sample := range samples {
		// The second reading has the memo filled, and the padding lets the fast path reach the end.
		for _, padding := range []string{"", strings.Repeat("\n", 300)} {
			if got := digest(sample.pgn+padding, replay.Options{}); got != sample.want {
				t.Errorf("%s: got %s, want %s", sample.name, got, sample.want)
			}
		}
	}
}

func TestStrictReportsSpellings(t *testing.T) {
	for pgn, want := range map[string]string{
		event + "1. e4! $1 {x} 1... f5 (1... e5) 2. Qh5+ 1-0":                                          "3",
		"[Event\n\"Club\"\n][Date \"2000.02.29\"][EventDate \"19??.??.??\"][WhiteElo \"-\"]\n1 . e4 *": "1",
		`[Date "2020.13.45"][WhiteElo "abc"][BlackElo "99999"] *`:                                      "0 ~bad-tag@1:8 ~bad-tag@1:31 ~bad-tag@1:47",
		"1. e2e4 Ngf6":           "2 ~irregular-spelling@1:4 ~irregular-spelling@1:9",
		"1. e4+ f5 2. Qh5":       "3 ~wrong-check-mark@1:4 ~wrong-check-mark@1:14",
		"1. Nxf3 3... e5 1 - 0":  "2 ~irregular-spelling@1:4 ~wrong-move-number@1:9 ~irregular-spelling@1:17",
		"Title\n[A \"\"b\"\"] *": "0 ~irregular-spelling@1:1 ~irregular-spelling@2:1",
	} {
		if got := digest(pgn, replay.Options{Strict: true}); got != want {
			t.Errorf("%q: got %s, want %s", pgn, got, want)
		}
	}
}

func TestWhatIsDeclared(t *testing.T) {
	for pgn, want := range map[string]string{
		"e4 1-0":              "white won (resignation)",
		`[Result "+/-"] 1-0`:  "white won (forfeit)",
		"--+":                 "black won (forfeit)",
		`[Result "0-0"] e4 *`: "draw (double-forfeit)",
		"d4 0.5-0":            "draw (forfeit)",
		"e4 *":                "",
		"e4 1/2":              "draw",
		"f3 e5 g4 Qh4 0-1":    "black won (checkmate)",
		`[Result "0-1"][Termination "Time forfeit"] e4`: "black won (timeout)",
		`[Termination "Abandoned"] 1-0`:                 "white won (abandonment)",
	} {
		if got := verdicts(pgn, replay.Options{})[0].Declared.String(); got != want {
			t.Errorf("%q: got %q, want %q", pgn, got, want)
		}
	}
}

func TestOtherLanguages(t *testing.T) {
	for language, pgn := range map[string]string{"de": "e4 e5 Sf3 De7 Lc4 Kd8 Tg1", "fr": "e4 e5 Cf3 De7 Fc4 Rd8 Tg1", "nl": "e4 e5 Pf3 De7 Lc4 Kd8 O–O", "ru": "e4 e5 Кf3 Фe7 Сс4 Крd8 Лg1"} {
		letters, _ := scan.LettersOf(language)
		if got := digest(pgn, replay.Options{Letters: letters}); got != "7" {
			t.Errorf("%s: got %s", language, got)
		}
		if message := verdicts(pgn, replay.Options{})[0].Faults[0].Message; !strings.Contains(message, "--letters "+language) && language != "nl" {
			t.Errorf("%s: got no hint in %q", language, message)
		}
	}
}

func TestWarningsAreBounded(t *testing.T) {
	faults := verdicts("e4 "+strings.Repeat("(x) ", 1000)+"e4", replay.Options{})[0].Faults
	if len(faults) != replay.MaxWarnings+2 || faults[len(faults)-1].Severity != ruling.Error {
		t.Errorf("got %d faults", len(faults))
	}
}

// kept writes all that is kept of each record.
func kept(pgn string, options replay.Options) (games []string) {
	options.Keep = replay.KeepAll
	replayer.Reset(scan.Block{Passage: text.Whole([]byte(pgn)), StartsFile: true}, options)
	for replayer.More() {
		replayer.Next()
		games = append(games, fmt.Sprint(replayer.Tags, string(replayer.Moves.AppendMovetext(nil))))
	}
	return games
}

func checkFastPath(t *testing.T, pgn string) {
	t.Helper()
	slow, fast := verdicts(pgn, replay.Options{Slow: true}), verdicts(pgn, replay.Options{})
	slowHeard, fastHeard := kept(pgn, replay.Options{Slow: true}), kept(pgn, replay.Options{})
	if !reflect.DeepEqual(slow, fast) || !slices.Equal(slowHeard, fastHeard) {
		t.Errorf("slow: %.2000s\nfast: %.2000s", fmt.Sprint(slow, slowHeard), fmt.Sprint(fast, fastHeard))
	}
	for i := range slow {
		if len(slow[i].Faults) == 0 {
			slow[i].Line = 0
		}
	}
	if brief := verdicts(pgn, replay.Options{Brief: true}); !reflect.DeepEqual(slow, brief) {
		t.Errorf("slow: %.2000s\nbrief: %.2000s", fmt.Sprint(slow), fmt.Sprint(brief))
	}
}

func TestFastPathAgreesWithTheScannerOnRealGames(t *testing.T) {
	for _, path := range slices.Concat(corpus.Glob(t, "chess/annotated/*"), corpus.Glob(t, "chess/lichess/*export*"), corpus.Glob(t, "variants/games/*")) {
		games, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		checkFastPath(t, string(games))
	}
}

func TestFastPathAgreesWithTheScannerWhateverPartsTheMoves(t *testing.T) {
	const game = "1. e4 Nf6 2. e5 d5 3. ed6e.p. 3... cxd6 ( 3... Qxd6 4. d4 ) 4. Nf3!? g6 5. Be2 Bg7 6. O-O O-O 7. d4 Nc6 8. c4 Bg4 1-0"
	gaps := []string{
		"", "\n", "\r", "\r\n", "\n\n", "\t", ".", " . ", "... ", " .5 ", "…", "\x00", "\x00 ", " $1", " $14 ", "!", " {", "} ", "{a|b~}", " {1. e4} ", " {\n} ",
		" {" + strings.Repeat("long ", 30) + "} ", " ;a\n", "\r%a\r", "\n1. ", " (", ") ", " 9. ", " 1-0 ",
	}
	random := rand.New(rand.NewPCG(5, 6))
	for range 300 {
		pgn := game
		for range 8 {
			pgn += "\n\n" + event
			for word := range strings.FieldsSeq(game) {
				gap := " "
				if random.IntN(10) == 0 {
					gap = gaps[random.IntN(len(gaps))]
				}
				pgn += word + gap
			}
		}
		checkFastPath(t, pgn)
	}
}

func TestFastPathAgreesWithTheScannerHoweverGamesStartAndEnd(t *testing.T) {
	results := []string{"1-0", "0-1", "1/2-1/2", "*", "+--", "0-0", "1 - 0", "0-1/2", "1-0f", ""}
	random := rand.New(rand.NewPCG(7, 8))
	oneOf := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	for range 300 {
		pgn := ""
		for range 20 {
			result := oneOf(results...)
			pgn += oneOf(event, event, "[Event x]", "") + `[Result "` + result + `"]` + oneOf("\n\n", "\r\n", " ", "")
			pgn += oneOf("1. ", "1.", "1.\n", "1...", "1. .. ", "1 ", "") + "f3 e5 2. g4 "
			pgn += oneOf("", "Qh4# ", "Qh5 ", "(2. e4 ", "{a{b} ", "{resigns} ", "d5\n", "3. ")
			pgn += oneOf(result, result, oneOf(results...)) + oneOf("\n\n", "\r\n", "", " ", " {mate}\n", "\n\nd5 ")
		}
		checkFastPath(t, pgn)
	}
}

func TestACutThatLosesPlayIsSeen(t *testing.T) {
	file, err := os.ReadFile(corpus.Glob(t, "chess/otb/twic*")[0])
	if err != nil {
		t.Fatal(err)
	}
	const start = "[Event "
	random := rand.New(rand.NewPCG(1, 2))
	for _, game := range strings.Split(string(file), start)[1:] {
		game = start + game
		whole := verdicts(game, replay.Options{})[0]
		short := game[:2+random.IntN(len(game)-2)]
		for _, pgn := range []string{short, short + next, short + event + "1. d4 *"} {
			got := verdicts(pgn, replay.Options{})[0]
			if len(got.Faults) == 0 && got.Events != whole.Events {
				t.Errorf("no fault in %q", pgn)
			}
		}
	}
}

func FuzzFastPathAgreesWithTheScanner(f *testing.F) {
	for _, sample := range samples {
		f.Add(sample.pgn[:min(len(sample.pgn), 200)] + strings.Repeat(" ", 300))
	}
	f.Add(strings.Repeat(event+"[Result \"1-0\"]\n\n1. e4 { [%clk 0:01:00] } 1... e5 (1... c5) 2. f4?! 1-0\n\n", 5))
	f.Fuzz(func(t *testing.T, pgn string) {
		checkFastPath(t, pgn)
		verdicts(pgn, replay.Options{Strict: true, Given: new(replay.Given)})
	})
}

func TestCommentsOutliveTheirTextUnlessTheyAreLent(t *testing.T) {
	const game = event + "\n1. e4 {first} e5 {second} 2. Nf3 *"
	// The fast path needs words that it has met before, and a margin after them.
	source := []byte(strings.Repeat(game+"\n\n", 5))
	replayer.Reset(scan.Block{Passage: text.Whole(source), StartsFile: true}, replay.Options{Keep: replay.KeepAll})
	var comments []string
	for replayer.More() {
		replayer.Next()
		for _, note := range replayer.Moves.Notes {
			comments = append(comments, note.Comment)
		}
	}
	clear(source)
	if want := slices.Repeat([]string{"first", "second"}, 5); !slices.Equal(comments, want) {
		t.Errorf("the comments are %q, want %q", comments, want)
	}
}
