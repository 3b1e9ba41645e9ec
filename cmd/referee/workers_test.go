package main

import (
	"bytes"
	"cmp"
	"fmt"
	"hash/crc32"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/corpus"
)

// A workerRun is what a match runner has left in a folder of its own.
type workerRun struct {
	stdout, stderr, games string
	status                int
}

// ourRunner is this program under the name that OpenBench gives to its runner.
const ourRunner = "fastchess-ob"

// runWorker runs a command line in a new folder with some files, which hold scripts or books. A file
// whose content starts with "->" is a link. A tilde in the command stands for a space within a word.
func runWorker(t *testing.T, runner, command, gamesFile string, files map[string]string) (run workerRun) {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		path := filepath.Join(dir, name)
		err := os.MkdirAll(filepath.Dir(path), 0o700)
		if target, isLink := strings.CutPrefix(content, "->"); isLink && err == nil {
			err = os.Symlink(target, path)
		} else if err == nil {
			err = writeByShell(path, content)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	words := strings.Fields(command)
	for i := range words {
		words[i] = strings.ReplaceAll(words[i], "~", " ")
	}
	process := exec.CommandContext(t.Context(), runner, words...)
	var stdout, stderr bytes.Buffer
	process.Dir, process.Stdout, process.Stderr = dir, &stdout, &stderr
	if err := process.Run(); process.ProcessState == nil {
		t.Fatal(err)
	}
	games, _ := os.ReadFile(filepath.Join(dir, gamesFile)) // a run that saved none is caught by what it lacks
	return workerRun{stdout.String(), stderr.String(), string(games), process.ProcessState.ExitCode()}
}

// writeByShell writes a script in another process. Were it open in this one while a parallel
// test forks, the kernel would refuse to run it.
func writeByShell(path, content string) error {
	write := exec.Command("sh", "-c", `cat > "$0" && chmod +x "$0"`, path)
	write.Stdin = strings.NewReader(content)
	return write.Run()
}

// An openBench is what OpenBench's worker makes of a run.
type openBench struct {
	Results                       map[int]string
	Pairs                         [5]int
	Crashes, TimeLosses, Illegals int
	Terminations                  []string
}

func readAsOpenBench(t *testing.T, run workerRun) openBench {
	t.Helper()
	read := openBench{Results: map[int]string{}}
	untilEmptyLine, _, _ := strings.Cut(run.stdout, "\n\n")
	for line := range strings.Lines(untilEmptyLine) {
		if strings.ContainsFunc(line, func(r rune) bool { return r > unicode.MaxASCII }) {
			t.Errorf("this is not ASCII: %s", line)
		}
		if !strings.Contains(line, "Finished game") {
			continue
		}
		words, reason := strings.Fields(line), strings.Split(line, ":")[1]
		number, _ := strconv.Atoi(words[2])
		read.Results[number] = words[6]
		read.Crashes += strings.Count(reason, "disconnect") + strings.Count(reason, "stalls")
		read.TimeLosses += strings.Count(reason, "on time")
		read.Illegals += strings.Count(reason, "illegal")
	}
	halfPoints := map[string]int{"0-1": 0, "1/2-1/2": 1, "1-0": 2}
	for k := 1; 2*k <= len(read.Results); k++ {
		read.Pairs[halfPoints[read.Results[2*k-1]]+2-halfPoints[read.Results[2*k]]]++
	}
	read.Terminations = regexp.MustCompile(`\[Termination ".*`).FindAllString(run.games, -1)
	slices.Sort(read.Terminations)
	return read
}

// A fishtest is what Fishtest's worker makes of a run.
type fishtest struct {
	Reports, Crashes, TimeLosses int
	Warnings                     []string
	Finished                     bool
}

var (
	report   = regexp.MustCompile(`Games: (\d+), .*\nPtnml\(0-2\): \[(\d+), (\d+), (\d+), (\d+), (\d+)\]`)
	checksum = regexp.MustCompile(`File \S+ has CRC32: (\S+)`)
	// ownWords matches the parts of warnings that each runner puts in its own words, or that depend on timing.
	ownWords = regexp.MustCompile(`(extract score from engine \w+:|because:).*| (nps|time) \d+`)
)

func readAsFishtest(t *testing.T, run workerRun) (read fishtest) {
	t.Helper()
	warnings := map[string]bool{}
	for line := range strings.Lines(run.stdout + run.stderr) {
		if strings.Contains(line, "disconnect") || strings.Contains(line, "stall") {
			read.Crashes++
		}
		if strings.Contains(line, "on time") || strings.Contains(line, "timeout") {
			read.TimeLosses++
		}
		if strings.Contains(line, "Warning;") {
			warnings[ownWords.ReplaceAllString(strings.TrimSpace(line), "$1")] = true
		}
		read.Finished = read.Finished || strings.Contains(line, "Finished match")
	}
	read.Warnings = slices.Sorted(maps.Keys(warnings))
	for _, numbers := range report.FindAllStringSubmatch(run.stdout, -1) {
		read.Reports++
		pairs := 0
		for _, number := range numbers[2:] {
			count, _ := strconv.Atoi(number)
			pairs += count
		}
		if numbers[1] != strconv.Itoa(2*pairs) {
			t.Errorf("the games and the pairs disagree in %s", numbers[0])
		}
	}
	if sums := checksum.FindAllStringSubmatch(run.stdout, -1); sums != nil {
		got, want := sums[len(sums)-1][1], fmt.Sprintf("%#x", crc32.ChecksumIEEE([]byte(run.games)))
		if got != want {
			t.Errorf("the last checksum is %s, and the file's is %s", got, want)
		}
	}
	return read
}

// closingReport returns the last block of statistics.
func closingReport(run workerRun) string {
	blocks := regexp.MustCompile(`(?s)-{50}\n.*?-{50}\n`).FindAllString(run.stdout, -1)
	return strings.Join(blocks[max(len(blocks)-1, 0):], "")
}

var (
	sharedTag = regexp.MustCompile(
		`^\[(Round|White|Black|Result|FEN|Variant|PlyCount|Termination|TimeControl|Engine\w+Name) `)
	// timing matches what depends on the machine's speed.
	timing = regexp.MustCompile(` \d+\.\d{3}s`)
)

// gamesIn returns each game's moves, with the tags that both runners write. The games are sorted.
func gamesIn(run workerRun) (games []string) {
	for game := range strings.SplitSeq(run.games, "[Event ") {
		tags, moves, _ := strings.Cut(game, "\n\n")
		isOwn := func(tag string) bool { return !sharedTag.MatchString(tag) }
		kept := slices.DeleteFunc(strings.Split(tags, "\n"), isOwn)
		slices.Sort(kept)
		games = append(games, strings.Join(append(kept, strings.Fields(timing.ReplaceAllString(moves, ""))...), " "))
	}
	slices.Sort(games)
	return games
}

// wantSame holds Referee's run to fastchess's, as both workers read them.
func wantSame(t *testing.T, ours, theirs workerRun) {
	t.Helper()
	for _, read := range []func(workerRun) any{
		func(run workerRun) any { return run.status },
		func(run workerRun) any { return readAsOpenBench(t, run) },
		func(run workerRun) any { return readAsFishtest(t, run) },
		func(run workerRun) any { return closingReport(run) },
	} {
		if got, want := fmt.Sprintf("%+v", read(ours)), fmt.Sprintf("%+v", read(theirs)); got != want {
			t.Errorf("Referee gives\n%s\nand fastchess\n%s\n%s", got, want, ours.stderr)
		}
	}
	if strings.Contains(ours.stdout, "\n\n") {
		t.Errorf("there is an empty line in\n%s", ours.stdout)
	}
}

const (
	openBenchLine = `-recover -variant standard -testEnv -concurrency 2 -rounds 16 -games 2
		-resign movecount=3 score=400 -draw movenumber=40 movecount=8 score=10
		-engine dir=Engines/ cmd=./dev proto=uci tc=inf nodes=200 option.Threads=1 option.Hash=1 name=E-dev
		-engine dir=Engines/ cmd=./base proto=uci tc=inf nodes=100 option.Threads=1 option.Hash=1 name=E-base
		-openings file=Books/book.pgn format=pgn order=random start=7 -srand 5
		-pgnout file=PGNs/1.pgn seldepth=true nodes=true match_line=^info~string~pgncomment~.*`
	fishtestLine = `-testEnv -recover -repeat -games 2 -rounds 16 -ratinginterval 1 -scoreinterval 1 -autosaveinterval 0
		-report penta=true -pgnout file=PGNs/1.pgn append=false -crc32 pgn=true -site SITE -event EVENT -srand 5
		-resign movecount=3 score=600 -draw movenumber=34 movecount=8 score=20 -variant standard -concurrency 2
		-openings file=book.epd format=epd order=random plies=16 start=33 -check-mate-pvs
		-engine name=New nodes=300 cmd=./new dir=. option.Hash=16
		-engine name=Base nodes=150 cmd=./base dir=. option.Hash=16
		-each proto=uci option.Threads=1`
)

// books returns 400 openings, as games and as positions. Each has a move for each side.
func books(t *testing.T) (pgn, epd string) {
	t.Helper()
	first := strings.Fields("a3 a4 b3 b4 c3 c4 d3 d4 e3 e4 f3 f4 g3 g4 h3 h4 Na3 Nc3 Nf3 Nh3")
	second := strings.Fields("a6 a5 b6 b5 c6 c5 d6 d5 e6 e5 f6 f5 g6 g5 h6 h5 Na6 Nc6 Nf6 Nh6")
	for _, white := range first {
		for _, black := range second {
			position := chess.Start()
			for _, san := range []string{white, black} {
				move, err := position.ParseMove(san)
				if err != nil {
					t.Fatal(err)
				}
				position.Apply(move)
			}
			pgn += fmt.Sprintf("[Event \"?\"]\n[Result \"*\"]\n\n1. %s %s *\n\n", white, black)
			epd += position.FEN() + "\n"
		}
	}
	return pgn, epd
}

func TestWorkersPlayAsUnderFastchess(t *testing.T) {
	fastchess, stockfish := corpus.Peer(t, "fastchess"), "->"+corpus.Program(t, "stockfish")
	pgn, epd := books(t)
	files := map[string]string{
		"Engines/dev": stockfish, "Engines/base": stockfish, "new": stockfish, "base": stockfish,
		"Books/book.pgn": pgn, "book.epd": epd, "PGNs/1.pgn": "",
		"960.epd": "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1\n" +
			"rkrnnqbb/pppppppp/8/8/8/8/PPPPPPPP/RKRNNQBB w KQkq - 0 1\n",
	}
	for name, command := range map[string]string{
		"OpenBench": openBenchLine,
		"Fishtest":  fishtestLine,
		"single games past the book's end": openBenchLine + " -games 1 -rounds 4 -reverse -each depth=2" +
			" -openings file=Books/book.pgn format=pgn order=random plies=1 start=799 -srand 18446744073709551615" +
			" -pgnout file=PGNs/1.pgn notation=uci pv=true match_line=^info~string~NNUE" +
			" -resign movecount=2 score=200 twosided=true",
		"Chess960": fishtestLine + " -rounds 2 -variant fischerandom -openings file=960.epd format=epd" +
			" -pgnout file=PGNs/1.pgn notation=lan",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			ours := runWorker(t, ourRunner, command, "PGNs/1.pgn", files)
			theirs := runWorker(t, fastchess, command, "PGNs/1.pgn", files)
			wantSame(t, ours, theirs)
			got, want := gamesIn(ours), gamesIn(theirs)
			if len(want) < 4 || len(got) != len(want) {
				t.Fatalf("%d games, and fastchess has %d\n%s%s", len(got), len(want), ours.stderr, theirs.stdout)
			}
			for i := range want {
				if got[i] != want[i] {
					t.Fatalf("Referee saves\n%s\nand fastchess\n%s", got[i], want[i])
				}
			}
		})
	}
}

// scripted is an engine that runs some shell commands for each search.
func scripted(search string) string {
	return `#!/bin/sh
while read -r command rest; do case $command in
uci) echo 'option name Hash type spin default 1 min 1 max 8'
	echo 'option name Style type combo default A var A var B'; echo uciok ;;
isready) [ -n "$deaf" ] || echo readyok ;;
stop) echo bestmove a1a2 ;;
quit) exit ;;
go) ` + search + ` ;;
esac; done
`
}

func says(lines ...string) string { return "echo '" + strings.Join(lines, "'; echo '") + "'" }

func TestFaultsCountAsUnderFastchess(t *testing.T) {
	fastchess := corpus.Peer(t, "fastchess")
	const (
		rook     = "7k/8/6K1/8/8/8/8/R7 w - - 0 1"
		info     = "info depth 1 score "
		quiet    = info + "cp 1 pv "
		bestmove = "bestmove a1a2"
	)
	for name, c := range map[string]struct{ search, flags, fen, reply, want string }{
		"crash":          {search: "exit 3", want: "White disconnects"},
		"stall":          {search: "deaf=1", flags: "tc=0.05 -ping-ms 2000", want: "stalls"},
		"late move":      {search: "sleep 0.1; " + says(bestmove), flags: "tc=0.05", want: "White loses on time"},
		"no move":        {search: ":", flags: "st=0.05", want: "White loses on time"},
		"illegal move":   {search: says("bestmove a1b2"), want: "Illegal move a1b2"},
		"bad format":     {search: says("bestmove Ra2"), want: "uci move format"},
		"empty move":     {search: says("bestmove"), want: "No bestmove found"},
		"unknown option": {search: says(bestmove), flags: "option.Contempt=1", want: "doesn't have option Contempt"},
		"out of range":   {search: says(bestmove), flags: "option.Hash=9 option.Style=C", want: "option Hash; 9"},
		"illegal line":   {search: says(quiet+"a1a2 h8h7", quiet+"a1a2 h8g7", bestmove), want: "PV move - move h8g7"},
		"past mate":      {search: says(quiet+"a1a8 h8g8", quiet+"a1a2", bestmove), want: "after checkmate"},
		"past stalemate": {
			search: says(quiet+"a1g1 h8g8 g6h6 g8h8 g1g2 h8g8", quiet+"a1a2", bestmove), want: "after stalemate",
		},
		"past repetition": {
			search: says(quiet+strings.Repeat("a1a2 h8g8 a2a1 g8h8 ", 2)+"a1a2", bestmove), want: "after threefold",
		},
		"past fifty": {
			search: says(quiet+"a1a2 h8g8 a2a3", bestmove), fen: "7k/8/6K1/8/8/8/8/R7 w - - 98 80",
			want: "after fifty-move",
		},
		"short mate": {search: says(info+"mate 2 pv a1a2", bestmove), want: "Incomplete mating PV"},
		"long mate":  {search: says(info+"mate 1 pv a1a2 h8g8 a2a8", bestmove), want: "Too long mating PV"},
		"false mate": {search: says(info+"mate 1 pv a1a2", bestmove), want: "does not end with checkmate"},
		"mate bound": {search: says(info+"mate 2 lowerbound pv a1a3", bestmove), want: "Draw by adjudication"},
		"other move": {
			search: says(quiet+"a1a3", "info multipv 2 score cp 0 pv a1a2", bestmove), want: "Bestmove does not match",
		},
		"no score":    {search: says("info depth 1 pv a1b2", bestmove), want: "No info line"},
		"bad score":   {search: says(info+"pawns 1 pv a1a2", bestmove), want: "Could not extract score"},
		"both mating": {search: says(info+"mate 3", bestmove), reply: says(info + "mate 4"), want: "Sign mismatch"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			files := map[string]string{
				"faulty":   scripted(c.search),
				"sound":    scripted(cmp.Or(c.reply, ":") + "; " + says("bestmove h8g8")),
				"book.epd": cmp.Or(c.fen, rook) + "\n",
			}
			command := "-testEnv -recover -rounds 2 -games 1 -noswap -maxmoves 1 -check-mate-pvs -crc32 pgn=true" +
				" -openings file=book.epd format=epd -pgnout file=out.pgn" +
				" -engine cmd=./faulty name=F " + cmp.Or(c.flags, "depth=1") + " -engine cmd=./sound name=S depth=1"
			if strings.HasPrefix(c.flags, "option") {
				command += " -each depth=1"
			}
			ours := runWorker(t, ourRunner, command, "out.pgn", files)
			theirs := runWorker(t, fastchess, command, "out.pgn", files)
			// fastchess forgets the options of an engine that has broken down.
			theirs.stdout = strings.Replace(theirs.stdout, "NULL - 1MB", "1MB", 1)
			if name == "crash" { // fastchess gives this warning only if it pings the engine before it sees it exit
				theirs.stdout = strings.ReplaceAll(theirs.stdout, "Warning; Engine F is not responsive\n", "")
			}
			wantSame(t, ours, theirs)
			if !strings.Contains(ours.stdout, c.want) || ours.status != 0 {
				t.Errorf("want %q, got status %d:\n%s%s", c.want, ours.status, ours.stdout, ours.stderr)
			}
		})
	}
}

func TestAnEnginesOwnWordsAreNotCounted(t *testing.T) {
	t.Parallel()
	corpus.Program(t, "sh")
	files := map[string]string{"install/e": scripted(`printf 'é timeout\n\nFinished game on time\n' >&2; exit 3`)}
	const command = "-testEnv -recover -rounds 1 -engine cmd=install/e -engine cmd=install/e -each depth=1"
	run := runWorker(t, ourRunner, command, "", files)
	byFishtest, byOpenBench := readAsFishtest(t, run), readAsOpenBench(t, run)
	if byFishtest.Crashes != 2 || byFishtest.TimeLosses != 0 || len(byOpenBench.Results) != 2 ||
		!strings.Contains(run.stdout, "exit status 3") {
		t.Errorf("Fishtest reads %+v, and OpenBench %+v, in\n%s", byFishtest, byOpenBench, run.stdout)
	}
}

// Each result is decided by an illegal move, or else the game is drawn, so the report has its unbounded figures.
func TestReportsAreThoseOfFastchess(t *testing.T) {
	fastchess := corpus.Peer(t, "fastchess")
	for _, results := range []string{"dddd", "wlwl", "wwww", "wwwl", "llld", "wdwd", "wwll", "wwdlldwldd"} {
		t.Run(results, func(t *testing.T) {
			t.Parallel()
			// An engine fails its first search of a game that it is to lose. The rest is a knight's move for each side.
			engine := func(loses string) string {
				return strings.Replace(scripted(`case $(echo `+results+` | cut -c$game) in
					`+loses+`) echo bestmove a1a1 ;;
					*) case $position in *moves*) echo bestmove g8f6 ;; *) echo bestmove g1f3 ;; esac ;; esac`),
					"quit)", "ucinewgame) game=$((game+1)) ;; position) position=$rest ;; quit)", 1)
			}
			files := map[string]string{"a": engine("l"), "b": engine("w")}
			command := fmt.Sprintf("-testEnv -recover -rounds %d -ratinginterval 2 -maxmoves 1"+
				" -engine cmd=./a -engine cmd=./b -each depth=1 -sprt elo0=0 elo1=5 alpha=0.05 beta=0.05",
				len(results)/2)
			wantSame(t, runWorker(t, ourRunner, command, "", files), runWorker(t, fastchess, command, "", files))
		})
	}
}

func TestWorkersWithConsecutiveStartsShareNoOpening(t *testing.T) {
	t.Parallel()
	corpus.Program(t, "sh")
	pgn, epd := books(t)
	files := map[string]string{"engine": scripted(says("bestmove a1a1")), "book.pgn": pgn, "book.epd": epd}
	for book, opening := range map[string]string{"book.pgn": `1\. \w+ \{book\} \w+`, "book.epd": `\[FEN .*`} {
		seen := map[string]bool{}
		for _, start := range []int{381, 401} { // the second worker goes round to the book's beginning
			command := fmt.Sprint("-testEnv -recover -rounds 20 -games 1 -engine cmd=./engine -engine cmd=./engine",
				" -each depth=1 -pgnout file=out.pgn -srand 9 -openings order=random file=", book, " start=", start)
			games := runWorker(t, ourRunner, command, "out.pgn", files).games
			for _, found := range regexp.MustCompile(opening).FindAllString(games, -1) {
				seen[found] = true
			}
		}
		if len(seen) != 40 {
			t.Errorf("%s: 40 games have %d different openings", book, len(seen))
		}
	}
}

// Each flag and setting in fastchess's manual is in Referee's help, apart from those for tablebases.
func TestTheManualOfFastchessIsCovered(t *testing.T) {
	t.Parallel()
	manual := runWorker(t, corpus.Peer(t, "fastchess"), "-help", "", nil).stdout
	manual, _, _ = strings.Cut(regexp.MustCompile(`\x1b\[[\d;]*m`).ReplaceAllString(manual, ""), "EXAMPLES")
	names := regexp.MustCompile(`[ \[](--?[a-z][\w-]+|[a-z_\d]+=)`)
	ours := map[string]bool{"-help": true}
	for _, name := range names.FindAllStringSubmatch(runWorker(t, ourRunner, "-help", "", nil).stdout, -1) {
		ours[name[1]] = true
	}
	var lacking []string
	for _, name := range names.FindAllStringSubmatch(manual, -1) {
		if !ours[name[1]] && !slices.Contains(lacking, name[1]) {
			lacking = append(lacking, name[1])
		}
	}
	if got := strings.Join(lacking, " "); got != "-tb -tbpieces -tbignore50 -tbadjudicate" {
		t.Errorf("the help lacks %s", got)
	}
	for _, flag := range lacking {
		if run := runWorker(t, ourRunner, flag, "", nil); !strings.Contains(run.stderr, flag+" is not supported") {
			t.Errorf("%s gives %s", flag, run.stderr)
		}
	}
}

func TestAMatchOfFastchessIsTakenOver(t *testing.T) {
	t.Parallel()
	fastchess, stockfish := corpus.Peer(t, "fastchess"), "->"+corpus.Program(t, "stockfish")
	_, epd := books(t)
	files := map[string]string{"new": stockfish, "base": stockfish, "book.epd": epd, "PGNs/1.pgn": ""}
	whole := runWorker(t, fastchess, fishtestLine+" -rounds 4", "", files)
	files["config.json"] = runWorker(t, fastchess, fishtestLine+" -rounds 2", "config.json", files).games
	rest := runWorker(t, ourRunner, "-config file=config.json -rounds 4", "PGNs/1.pgn", files)
	got, want := closingReport(rest), closingReport(whole)
	if got != want || strings.Count(rest.games, "[Event ") != 4 {
		t.Errorf("the rest of the match gives\n%s%s\nand the whole\n%s", rest.stdout, rest.stderr, want)
	}
}
