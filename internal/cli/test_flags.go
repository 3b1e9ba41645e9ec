package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/referee/referee/internal/engine"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/tester/conform"
	"github.com/referee/referee/internal/tester/conform/convention"
	"github.com/referee/referee/internal/tester/contract"
	"github.com/referee/referee/internal/text"
)

// maxTestDepth is as deep as an engine can count from hundreds of positions within a time-out.
const maxTestDepth = 6

type testFlags struct {
	conform.Options
	contracts, games, conventions    []string
	input, output, known, writeKnown string
}

// settle refuses what makes no sense, and fills in the options that flags only name.
func (f *testFlags) settle(given func(flag string) bool) (err error) {
	if f.UCI && f.contracts == nil {
		f.contracts = []string{contract.ChessMoves.Name}
	} else if f.Gomocup && f.contracts == nil {
		f.contracts = []string{contract.GridGame.Name}
	}
	if f.Gomocup && f.games == nil && !given("input") {
		f.games = []string{"gomoku"} // an engine may ignore the rule that it is sent, and need not say so
	}
	f.Contracts, err = contractsNamed(f.contracts)
	if err != nil {
		return err
	}
	for _, name := range f.games {
		game, err := games.Named(name)
		if err != nil {
			return fmt.Errorf("--game: %w", err)
		}
		f.Games = append(f.Games, game.Name)
	}
	f.Conventions, err = convention.Named(f.conventions)
	if err != nil {
		return fmt.Errorf("--convention: %w", err)
	}
	isOnly := func(c *contract.Contract) bool { return slices.Equal(f.Contracts, []*contract.Contract{c}) }
	isOrthodox := func(game string) bool { return game == "chess" || game == contract.Chess960 }
	allGames := func(are func(string) bool) bool {
		return !slices.ContainsFunc(f.Games, func(game string) bool { return !are(game) })
	}
	for _, rule := range []struct {
		broken  bool
		message string
	}{
		{len(f.Command) == 0, "name the command to test, as in: referee test -- python3 adapter.py"},
		{!slices.Contains([]string{"text", "jsonl", "junit"}, f.output), "--output must be text, jsonl or junit"},
		{f.UCI && !isOnly(contract.ChessMoves.Contract), "--uci tests chess-moves and no other contract"},
		{f.UCI && !allGames(isOrthodox), "--uci tests chess and chess960, and no other game"},
		{f.Gomocup && !isOnly(contract.GridGame.Contract), "--gomocup tests grid-game and no other contract"},
		{
			f.Gomocup && !allGames(engine.PlaysGomocup),
			"--gomocup tests gomoku, gomoku-standard and renju, and no other game",
		},
		{given("depth") && !f.UCI && !f.Gomocup, "--depth needs --uci or --gomocup"},
		{f.Depth < 1 || f.Depth > maxTestDepth, fmt.Sprintf("--depth must be from 1 to %d", maxTestDepth)},
		{
			f.Count < 0 || f.Count > conform.MaxCount,
			"--count must be from 0 to " + text.Grouped(conform.MaxCount) + "; for more, run again with another --seed",
		},
		{
			f.Restarts < 0 || f.Restarts > conform.MaxRestarts,
			"--restarts must be from 0 to " + text.Grouped(conform.MaxRestarts),
		},
		{f.Timeout <= 0, "--timeout must be more than nothing, as in 30s"},
		{f.Quick && f.NoFixtures, "--quick and --no-fixtures together leave nothing to ask"},
		{given("input") && len(f.Contracts) != 1, "--input needs exactly one --contract"},
		{given("input") && f.known+f.writeKnown != "", "--input cannot go with a file of known failures"},
	} {
		if rule.broken {
			return errors.New(rule.message)
		}
	}
	if given("input") {
		f.Input, err = conform.Legal(f.Contracts[0], []byte(f.input))
		if err != nil {
			return fmt.Errorf("--input: %w", err)
		}
	}
	return f.readKnown()
}

func (f *testFlags) readKnown() error {
	if f.known == "" {
		return nil
	}
	file, err := os.Open(f.known)
	if err != nil {
		return fmt.Errorf("--known: %w", err)
	}
	defer file.Close()
	f.Known, err = conform.ReadKnown(f.known, file)
	return err
}
