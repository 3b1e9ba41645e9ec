package bundle

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/tester/cases"
	"github.com/referee/referee/internal/tester/cases/catalogue"
)

// maxFile is the most bytes that one file of a bundle may hold.
const maxFile = 256 << 20

// A Bundle is an open zip file. Nothing in it has been verified.
type Bundle struct {
	cases.Export
	archive *zip.ReadCloser
}

// Open reads a bundle's index, and refuses one whose cases do not have the shape that Write gives them.
func Open(path string) (*Bundle, error) {
	archive, err := zip.OpenReader(path)
	if errors.Is(err, zip.ErrFormat) {
		return nil, fmt.Errorf("%s is not a whole zip file", path)
	} else if err != nil {
		return nil, err
	}
	b := &Bundle{archive: archive}
	if err := b.readIndex(); err != nil {
		b.Close()
		return nil, fmt.Errorf("%s is not a bundle of cases that run: %w", path, err)
	}
	return b, nil
}

// Close closes the zip file.
func (b *Bundle) Close() { _ = b.archive.Close() }

// Named returns the cases that have these ids, or all of them if no id is given.
func (b *Bundle) Named(ids []string) (chosen []cases.Observation, err error) {
	if len(ids) == 0 {
		return b.Cases, nil
	}
	for _, id := range ids {
		at := slices.IndexFunc(b.Cases, func(o cases.Observation) bool { return o.ID == id })
		if at < 0 {
			return nil, fmt.Errorf("the bundle has no case with the id %q", id)
		}
		chosen = append(chosen, b.Cases[at])
	}
	return chosen, nil
}

func (b *Bundle) read(name string) ([]byte, error) {
	file, err := b.archive.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxFile+1))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if len(data) > maxFile {
		return nil, fmt.Errorf("%s is larger than the limit of %d MiB", name, maxFile>>20)
	}
	return data, nil
}

func (b *Bundle) readIndex() error {
	data, err := b.read(index)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, &b.Export); err != nil {
		return fmt.Errorf("%s: %w", index, err)
	}
	if len(b.Cases) == 0 {
		return fmt.Errorf("%s has no case", index)
	}
	for _, o := range b.Cases {
		if err := checkShape(o); err != nil {
			return fmt.Errorf("the case %q %w", o.ID, err)
		}
	}
	return nil
}

var idForm = lazy.Regexp(`^[a-z0-9-]+$`)

func checkShape(o cases.Observation) error {
	hasRole := func(run cases.Run, role catalogue.Role) bool { return run.Role == role }
	isStray := func(f cases.Fixture) bool { return f.Variant < 1 || f.Variant > cases.Variants }
	inOrder := func(a, b cases.Fixture) int { return a.Variant - b.Variant }
	switch {
	case !idForm().MatchString(o.ID):
		return errors.New("has an id that is not letters, digits and hyphens")
	case o.Statement == "":
		return errors.New("states no contract, so an earlier Referee wrote it; export the bundle again")
	case !slices.EqualFunc(o.Runs, catalogue.Roles, hasRole):
		return errors.New("does not have a failure, an attempt and a repair")
	case slices.ContainsFunc(o.Fixtures, isStray) || !slices.IsSortedFunc(o.Fixtures, inOrder):
		return fmt.Errorf("does not have its fixtures in variants from 1 to %d", cases.Variants)
	}
	return nil
}
