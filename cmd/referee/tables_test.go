package main

import (
	"flag"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/klauspost/compress/zstd"
	"github.com/parquet-go/parquet-go"

	"github.com/referee/referee/internal/corpus"
)

// python returns the interpreter that has python-chess and pyarrow.
func python(t *testing.T) string {
	t.Helper()
	path := os.Getenv("REFEREE_PYTHON")
	if path == "" {
		corpus.Missing(t, "python-chess and pyarrow: set REFEREE_PYTHON to a Python that has them")
	}
	return path
}

func needDuckDB(t *testing.T) {
	t.Helper()
	if _, err := exec.LookPath("duckdb"); err != nil {
		corpus.Missing(t, "duckdb")
	}
}

// convert runs that command, which may find invalid records.
func convert(t *testing.T, args ...string) []byte {
	t.Helper()
	var complaints strings.Builder
	command := exec.CommandContext(t.Context(), "referee", append([]string{"convert"}, args...)...)
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil && command.ProcessState.ExitCode() != 1 {
		t.Fatalf("convert %q: %v: %s", args, err, &complaints)
	}
	return out
}

// sameCell allows for 180.0, and for the apostrophe that keeps text from being a formula.
func sameCell(other, ours string) bool {
	x, notX := strconv.ParseFloat(other, 64)
	y, notY := strconv.ParseFloat(ours, 64)
	return other == ours || "'"+other == ours || notX == nil && notY == nil && math.Abs(x-y) < 1e-9
}

var gamesCompared = flag.Int("games-compared", 25, "how many `games` of each file are compared with python-chess's")

func TestMovesAgreeWithPythonChess(t *testing.T) {
	t.Parallel()
	for _, path := range slices.Concat(
		corpus.Glob(t, "chess/lichess/*.pgn"), corpus.Glob(t, "chess/chess960/fischerr19.pgn"),
		corpus.Glob(t, "chess/otb/twic1599_1000k.pgn"), corpus.Glob(t, "variants/random.pgn"),
	) {
		limit := strconv.Itoa(*gamesCompared)
		want := records(t, output(t, python(t), "-B", "testdata/moves.py", limit, path))
		names := want[0]
		chosen := strings.Replace(strings.Join(names, ","), "before", `before=key == null ? null : before`, 1)
		got := records(t, convert(t, "--to=csv", "--rows=events", "--limit", limit, "--columns", chosen, path))
		if len(got) != len(want) {
			t.Fatalf("%s: got %d rows, want %d", path, len(got), len(want))
		}
		wrong := map[string]int{}
		for row := range want {
			for i, name := range names {
				if sameCell(want[row][i], strings.Join(strings.Fields(got[row][i]), " ")) {
					continue
				}
				if wrong[name]++; wrong[name] == 1 {
					t.Errorf("%s, %s of row %d: got %q, want %q", path, name, row, got[row], want[row])
				}
			}
		}
		t.Logf("%s: %d rows, wrong cells: %v", filepath.Base(path), len(want)-1, wrong)
	}
}

func TestRalliesAgreeWithTheGrandSlamFiles(t *testing.T) {
	t.Parallel()
	for _, name := range []string{
		"2012-wimbledon-points.csv", "2019-wimbledon-points-mixed.csv", "2022-wimbledon-points-mixed.csv",
	} {
		path := corpus.Path(t, "racket/tennis-points/"+name)
		source := records(t, []byte(read(t, path)))
		const chosen = "line,set_no,game_no,event,ace,double_fault,break_point_for,point_no,fields.Speed_KMH"
		got := records(t, convert(t, "--to=csv", "--rows=events", "--columns", chosen, path))[1:]
		if len(got) < len(source)*95/100 {
			t.Fatalf("%s: %d rallies of %d rows", name, len(got), len(source))
		}
		wrong, game, point := make([]int, len(got[0])), "", 0
		for _, rally := range got {
			line, _ := strconv.Atoi(rally[0])
			cell := func(column string) string { return source[line-1][slices.Index(source[0], column)] }
			sides := func(column string) string {
				return map[string]string{"10": "A", "01": "B"}[cell("P1"+column)+cell("P2"+column)]
			}
			if next := cell("match_id") + "/" + cell("SetNo") + "/" + cell("GameNo"); next != game {
				game, point = next, 0
			}
			point++
			for i, want := range []string{
				rally[0], cell("SetNo"), cell("GameNo"), cell("PointNumber"), strconv.FormatBool(sides("Ace") != ""),
				strconv.FormatBool(sides("DoubleFault") != ""), sides("BreakPoint"),
				strconv.Itoa(point), cell("Speed_KMH"),
			} {
				if rally[i] != want {
					if wrong[i]++; wrong[i] == 1 {
						t.Errorf("%s, line %d: %s is %q, and the file has %q", name, line,
							strings.Split(chosen, ",")[i], rally[i], want)
					}
				}
			}
		}
		t.Logf("%s: %d rallies, wrong cells: %v", name, len(got), wrong)
	}
}

var shellBlock = regexp.MustCompile("(?ms)^```sh\n(.*?)^```")

func TestTheGuideAnswersItsFourQuestions(t *testing.T) {
	t.Parallel()
	needDuckDB(t)
	games := corpus.Path(t, "chess/lichess/lichess_2025-05_head.pgn")
	points := corpus.Path(t, "racket/tennis-points/2022-wimbledon-points-mixed.csv")
	printed := output(t, python(t), "-B", "testdata/questions.py", games, points)
	answers := strings.Split(strings.TrimSpace(string(printed)), "\n\n")
	folder := t.TempDir()
	put(t, filepath.Join(folder, "dump.pgn.zst"), string(zstd.EncodeTo(nil, []byte(read(t, games)))))
	put(t, filepath.Join(folder, "points.csv"), read(t, points))
	questions := shellBlock.FindAllStringSubmatch(read(t, root+"/docs/tables.md"), -1)
	if len(questions) != 4 || len(answers) != 4 {
		t.Fatalf("%d questions and %d answers", len(questions), len(answers))
	}
	for i, question := range questions {
		script := `cd "$0"; ` + strings.Replace(question[1], "duckdb", "duckdb -csv -noheader", 1)
		got, want := records(t, output(t, "sh", "-c", script, folder)), records(t, []byte(answers[i]))
		if !slices.EqualFunc(want, got, func(a, b []string) bool { return slices.EqualFunc(a, b, sameCell) }) {
			t.Errorf("%s\ngot  %q\nwant %q", question[1], got, want)
		}
	}
}

func put(t *testing.T, path, contents string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(contents), 0o700); err != nil { //nolint:gosec // one is a script
		t.Fatal(err)
	}
}

// tablesToRead returns the paths of some Parquet, each followed by that of the same rows as CSV.
// They have every type, columns that are all null, and one with too many values for a dictionary.
func tablesToRead(t *testing.T) (paths []string) {
	t.Helper()
	inputs := []string{
		corpus.Path(t, "chess/lichess/lichess_2025-05_head.pgn"),
		corpus.Path(t, "racket/tennis-points/2024-usopen-points-mixed.csv"),
		root + "/examples/club.pgn", root + "/examples/grid-games.csv",
	}
	for _, options := range []string{
		"--rows=events --columns=source,event,play,state,clock,eval,nags,break_point,speed,none=tags.None",
		"--keep-invalid --columns=record,id,player1,rating1,date,play,from,valid,fault",
	} {
		path, args := filepath.Join(t.TempDir(), "table"), slices.Concat(strings.Fields(options), inputs)
		convert(t, append(args, "--out", path+".csv")...)
		convert(t, append(args, "--out", path+".parquet")...)
		paths = append(paths, path+".parquet", path+".csv")
	}
	// These are datasets, of which one shard is run twice.
	for _, options := range [][2]string{
		{"--columns=digest,Event=tags.Event,player2,events", "--split-by=tags.Event"},
		{"--rows=events --where=events<30 --columns=id,event,uci", "--split=20"},
	} {
		path := filepath.Join(t.TempDir(), "table")
		args := append(strings.Fields(options[0]), inputs[0], root+"/examples/flag-falls.pgn")
		convert(t, append(args, "--out", path+".csv")...)
		for _, shard := range []string{"1/3", "2/3", "3/3", "2/3"} {
			convert(t, append(args, "--to=parquet", options[1], "--shard", shard, "--into", path)...)
		}
		paths = append(paths, path, path+".csv")
	}
	return paths
}

func TestReadersOfParquetGetTheRowsOfTheCSV(t *testing.T) {
	t.Parallel()
	needDuckDB(t)
	interpreter, tables := python(t), tablesToRead(t)
	for _, reader := range []string{"pyarrow", "duckdb"} {
		t.Logf("%s:\n%s", reader,
			output(t, interpreter, append([]string{"-B", "testdata/readers.py", reader}, tables...)...))
	}
}

// rowsInView counts the rows of a dataset as a reader would find them now. Readers pass over names with a leading dot.
func rowsInView(t *testing.T, folder string) (rows int64) {
	t.Helper()
	parts, _ := filepath.Glob(filepath.Join(folder, "[^.]*", "[^.]*"))
	loose, _ := filepath.Glob(filepath.Join(folder, "[^.]*.*"))
	for _, path := range append(parts, loose...) {
		contents := read(t, path)
		part, err := parquet.OpenFile(strings.NewReader(contents), int64(len(contents)))
		if err != nil {
			t.Fatalf("%s is in view, but is not whole: %v", path, err)
		}
		rows += part.NumRows()
	}
	return rows
}

func TestAReaderSeesEachRowOnceWhileShardsRunAgain(t *testing.T) {
	t.Parallel()
	const games = 3000
	input, folder := filepath.Join(t.TempDir(), "games.pgn"), t.TempDir()
	const twoGames = "[Event \"A\"]\n\n1. e4 e5 *\n\n[Event \"B\"]\n\n1. d4 d5 *\n\n"
	put(t, input, strings.Repeat(twoGames, games/2))
	args := []string{"--to=parquet", "--rows=events", "--split-by=tags.Event", "--into", folder, input}
	convert(t, append(args, "--shard=1/2")...)
	convert(t, append(args, "--shard=2/2")...)

	again := []string{"1/2", "2/2", "1/2", "2/2", "2/2"}
	ended := make(chan error, len(again))
	for _, shard := range again {
		command := exec.CommandContext(t.Context(), "referee",
			append([]string{"convert", "--shard", shard}, args...)...)
		go func() { ended <- command.Run() }()
	}
	for isLast := false; !isLast; time.Sleep(time.Millisecond) {
		isLast = len(ended) == len(again)
		if rows := rowsInView(t, folder); rows != 2*games {
			t.Fatalf("%d rows are in view, want %d", rows, 2*games)
		}
	}
	for range again {
		if err := <-ended; err != nil {
			t.Error(err)
		}
	}
}

// Spark is slow to start, so one session both runs the job and reads the tables.
func TestSpark(t *testing.T) {
	interpreter := os.Getenv("REFEREE_PYSPARK")
	if interpreter == "" {
		corpus.Missing(t, "Spark: set REFEREE_PYSPARK to a Python that has pyspark, with java beside it or on the PATH")
	}
	t.Setenv("PATH", os.Getenv("PATH")+string(os.PathListSeparator)+filepath.Dir(interpreter))
	t.Setenv("PYTHONDONTWRITEBYTECODE", "1")
	folder, job := t.TempDir(), root+"/examples/spark/dataset.py"
	in := func(name string) string { return filepath.Join(folder, name) }

	// The second dump has copies of some games of the first.
	dumps := []string{
		corpus.Path(t, "chess/lichess/lichess_2025-05_head.pgn"), in("copies.pgn.zst"),
		corpus.Path(t, "chess/lichess/lichess_2021-10_head.pgn"),
	}
	convert(t, "--where=events >= 20", "--limit=7", "--out", dumps[1], dumps[0])
	chosen := regexp.MustCompile(`COLUMNS = "(.*)"`).FindStringSubmatch(read(t, job))[1]
	convert(t, append([]string{"--columns", chosen, "--out", in("games.csv")}, dumps...)...)

	// One task fails after it has written its parts, so its retry must replace them.
	program, _ := exec.LookPath("referee")
	const script = `#!/bin/sh
%q "$@" || exit
case "$*" in *' 2/4 '*) mkdir %q 2> /dev/null && exit 2;; esac
exit 0
`
	put(t, in("unreliable"), fmt.Sprintf(script, program, in("failed")))

	run := []string{"testdata/cluster.py", job, "--shards=4", "--referee", in("unreliable"), "--into", in("games")}
	args := slices.Concat(run, dumps, []string{"--", in("games"), in("games.csv")}, tablesToRead(t))
	t.Logf("%s", output(t, interpreter, args...))
	if _, err := os.Stat(in("failed")); err != nil {
		t.Errorf("no task failed: %v", err)
	}

	needDuckDB(t)
	got := output(t, "duckdb", "-csv", "-noheader", "-c",
		"select ids[1], copies from '"+in("games-duplicates")+"/*.parquet' order by 1")
	want := records(t, convert(t, "--to=csv", "--columns=id,copies=2", dumps[1]))[1:]
	slices.SortFunc(want, slices.Compare)
	if !slices.EqualFunc(records(t, got), want, slices.Equal) {
		t.Errorf("the duplicates are\n%s\nwant %q", got, want)
	}
}
