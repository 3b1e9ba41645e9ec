package args

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A fastchessConfig is the config.json that fastchess saves. Its choices are numbers, in the orders given below.
type fastchessConfig struct {
	Resign, Draw, MaxMoves fastchessRule
	Tablebases             struct{ Enabled bool } `json:"tb_adjudication"`
	Opening                struct {
		File                string
		Order, Plies, Start int
	}
	PGN  fastchessFile
	EPD  fastchessFile
	Log  fastchessFile
	SPRT struct {
		Alpha, Beta, Elo0, Elo1 float64
		Model                   string
		Enabled                 bool
	}
	Seed                                uint64
	Output, Variant, Type               int
	Seeds                               int `json:"gauntlet_seeds"`
	RatingInterval, ScoreInterval, Wait int
	Games, Rounds, Concurrency          int
	Recover, NoSwap, Reverse, Affinity  bool
	Penta                               bool `json:"report_penta"`
	CheckMates                          bool `json:"check_mate_pvs"`
	ShowLatency                         bool `json:"show_latency"`
	Engines                             []fastchessEngine
}

type fastchessRule struct {
	MoveNumber        int `json:"move_number"`
	MoveCount         int `json:"move_count"`
	Score             int
	TwoSided, Enabled bool
}

// A fastchessFile has the settings of -pgnout, -epdout or -log.
type fastchessFile struct {
	File   string
	Append bool `json:"append_file"`

	Event    string `json:"event_name"`
	Site     string
	Lines    []string `json:"additional_lines_rgx"`
	Notation int
	Min, CRC bool
	Nodes    bool `json:"track_nodes"`
	SelDepth bool `json:"track_seldepth"`
	NPS      bool `json:"track_nps"`
	HashFull bool `json:"track_hashfull"`
	TBHits   bool `json:"track_tbhits"`
	TimeLeft bool `json:"track_timeleft"`
	Latency  bool `json:"track_latency"`
	PV       bool `json:"track_pv"`

	Level              int
	Compress, Realtime bool
	Engines            bool `json:"engine_coms"`
}

type fastchessEngine struct {
	Name, Dir, Cmd, Args string
	Restart              bool
	Options              [][2]string
	Limit                struct {
		TC struct {
			Time, Increment, Moves, TimeMargin int
			Fixed                              int `json:"fixed_time"`
		}
		Nodes, Plies int
	}
}

// A commandLine is one that is being put together.
type commandLine []string

// add appends the words of a format, if they apply. Each word has at most one verb, which takes the next value.
func (c *commandLine) add(applies bool, format string, values ...any) {
	for word := range strings.FieldsSeq(format) {
		if strings.Contains(word, "%") {
			word, values = fmt.Sprintf(word, values[0]), values[1:]
		}
		if applies {
			*c = append(*c, word)
		}
	}
}

// nth returns one of some choices, or else the number, which its flag then refuses.
func nth(n int, choices ...string) string {
	if n < 0 || n >= len(choices) {
		return fmt.Sprint(n)
	}
	return choices[n]
}

// argumentsOfFastchess returns the command line that says what a fastchess configuration does.
func argumentsOfFastchess(data []byte) ([]string, error) {
	var f fastchessConfig
	if err := json.Unmarshal(data, &f); err != nil {
		return nil, err
	}
	if len(f.Engines) == 0 {
		return nil, errors.New("it has no engines")
	}
	var c commandLine
	for _, e := range f.Engines {
		c = slices.Concat(c, e.arguments())
	}
	c.add(true, "-rounds %d -games %d -concurrency %d -wait %d", f.Rounds, f.Games, f.Concurrency, f.Wait)
	c.add(true, "-variant %s -srand %d", nth(f.Variant, "standard", "fischerandom"), f.Seed)
	c.add(f.Type != 0, "-tournament %s -seeds %d", nth(f.Type, "roundrobin", "gauntlet"), f.Seeds)
	c.add(true, "-output format=%s -report penta=%t", nth(f.Output, "fastchess", "cutechess"), f.Penta)
	c.add(true, "-ratinginterval %d -scoreinterval %d", min(f.RatingInterval, maxCount), min(f.ScoreInterval, maxCount))
	c.add(f.Recover, "-recover")
	c.add(f.NoSwap, "-noswap")
	c.add(f.Reverse, "-reverse")
	c.add(f.Affinity, "-use-affinity")
	c.add(f.CheckMates, "-check-mate-pvs")
	c.add(f.ShowLatency, "-show-latency")
	c.add(f.Tablebases.Enabled, "-tb")

	book, draw, resign, test := f.Opening, f.Draw, f.Resign, f.SPRT
	order := nth(book.Order, "random", "sequential")
	c.add(book.File != "", "-openings file=%s order=%s start=%d", book.File, order, book.Start)
	c.add(book.File != "" && book.Plies >= 0, "plies=%d", book.Plies)
	c.add(draw.Enabled, "-draw movenumber=%d movecount=%d score=%d", draw.MoveNumber, draw.MoveCount, draw.Score)
	c.add(resign.Enabled, "-resign movecount=%d score=%d twosided=%t", resign.MoveCount, resign.Score, resign.TwoSided)
	c.add(f.MaxMoves.Enabled, "-maxmoves %d", f.MaxMoves.MoveCount)
	c.add(test.Enabled, "-sprt elo0=%g elo1=%g alpha=%g beta=%g", test.Elo0, test.Elo1, test.Alpha, test.Beta)
	c.add(test.Enabled, "model=%s", test.Model)
	return slices.Concat(c, f.fileArguments()), nil
}

func (f *fastchessConfig) fileArguments() (c commandLine) {
	if pgn := f.PGN; pgn.File != "" {
		c.add(true, "-event %s -site %s -crc32 pgn=%t", pgn.Event, pgn.Site, pgn.CRC)
		c.add(true, "-pgnout file=%s append=%t min=%t pv=%t", pgn.File, pgn.Append, pgn.Min, pgn.PV)
		c.add(true, "nodes=%t seldepth=%t nps=%t hashfull=%t", pgn.Nodes, pgn.SelDepth, pgn.NPS, pgn.HashFull)
		c.add(true, "tbhits=%t timeleft=%t latency=%t", pgn.TBHits, pgn.TimeLeft, pgn.Latency)
		c.add(true, "notation=%s", nth(pgn.Notation, "san", "lan", "uci"))
		for _, pattern := range pgn.Lines {
			c.add(true, "match_line=%s", pattern)
		}
	}
	c.add(f.EPD.File != "", "-epdout file=%s append=%t", f.EPD.File, f.EPD.Append)
	if log := f.Log; log.File != "" {
		level := nth(log.Level, "trace", "trace", "info", "warn", "err", "fatal")
		c.add(true, "-log file=%s append=%t level=%s", log.File, log.Append, level)
		c.add(true, "compress=%t realtime=%t engine=%t", log.Compress, log.Realtime, log.Engines)
	}
	return c
}

func (e *fastchessEngine) arguments() (c commandLine) {
	tc := e.Limit.TC
	seconds := func(milliseconds int) string { return fmt.Sprintf("%.3f", float64(milliseconds)/1000) }
	c.add(true, "-engine cmd=%s name=%s timemargin=%d", e.Cmd, e.Name, tc.TimeMargin)
	c.add(e.Dir != "", "dir=%s", e.Dir)
	c.add(e.Args != "", "args=%s", e.Args)
	c.add(e.Restart, "restart=on")
	c.add(tc.Time+tc.Increment > 0, "tc=%s", fmt.Sprint(tc.Moves, "/", seconds(tc.Time), "+", seconds(tc.Increment)))
	c.add(tc.Fixed > 0, "st=%s", seconds(tc.Fixed))
	c.add(e.Limit.Nodes > 0, "nodes=%d", e.Limit.Nodes)
	c.add(e.Limit.Plies > 0, "depth=%d", e.Limit.Plies)
	for _, option := range e.Options {
		c.add(true, "option.%s", option[0]+"="+option[1])
	}
	return c
}
