package disk

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/gofrs/flock"
)

// A Run says whose the files of a split are.
type Run struct {
	// Inputs is a short digest of what is read.
	Inputs string
	// Shard and Shards are I and N for a run that reads only part I of N, and otherwise 0.
	Shard, Shards int
}

func (r Run) String() string {
	if r.Shards == 0 {
		return r.Inputs
	}
	return fmt.Sprintf("%dof%d-%s", r.Shard, r.Shards, r.Inputs)
}

// mayShareWith reports whether another run's files can stand among this one's with no record there twice.
func (r Run) mayShareWith(other string) bool {
	var o Run
	_, err := fmt.Sscanf(other, "%dof%d-%s", &o.Shard, &o.Shards, &o.Inputs)
	return other == r.String() || err == nil && r.Shards > 0 && (o.Inputs != r.Inputs || o.Shards == r.Shards)
}

// A Folder takes the files of one run, and puts them all in place at its end.
//
// A hidden list in the folder has each file that the run made, with its size and time. When the run is repeated,
// it replaces or removes those files, provided that nobody has changed them, and touches no others.
type Folder struct {
	path  string
	run   Run
	files []*File
	// names are those of the files, from the folder.
	names []string
}

const listPrefix = HiddenPrefix + "parts-"

// OpenFolder creates the folder if need be. It refuses one that holds the files of another run, unless both are shards.
func OpenFolder(path string, run Run) (*Folder, error) {
	if err := os.MkdirAll(path, 0o777); err != nil {
		return nil, err
	}
	f := &Folder{path: path, run: run}
	return f, f.checkOtherRuns()
}

func (f *Folder) checkOtherRuns() error {
	entries, err := os.ReadDir(f.path)
	for _, entry := range entries {
		other, isList := strings.CutPrefix(entry.Name(), listPrefix)
		if isList && !f.run.mayShareWith(other) && len(f.listed(other)) > 0 {
			return fmt.Errorf("%s holds the files of a run with other inputs or shards: remove them, or give another folder", f.path)
		}
	}
	return err
}

// stamp describes a file so that a change to it would show. It is empty if there is no file.
func stamp(name, path string) string {
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	return fmt.Sprintf("%s\t%d\t%d\n", name, info.Size(), info.ModTime().UnixNano())
}

// listed returns the files on a run's list that are still there, and says of each whether it is as the run left it.
func (f *Folder) listed(run string) map[string]bool {
	list, _ := os.ReadFile(filepath.Join(f.path, listPrefix+run)) // with no list, no file is the run's
	isUnchanged := map[string]bool{}
	for line := range strings.Lines(string(list)) {
		name, _, _ := strings.Cut(line, "\t")
		if now := stamp(name, filepath.Join(f.path, name)); now != "" && filepath.IsLocal(name) {
			isUnchanged[name] = isUnchanged[name] || now == line
		}
	}
	return isUnchanged
}

// Earlier returns the paths of the files that Commit would replace or remove.
func (f *Folder) Earlier() (paths []string) {
	for name := range f.listed(f.run.String()) {
		paths = append(paths, filepath.Join(f.path, name))
	}
	return paths
}

// Create starts a file, whose name may lie in a subfolder.
func (f *Folder) Create(name string) (*File, error) {
	file := &File{path: filepath.Join(f.path, name), isPart: true}
	if err := file.startDraft(f.path, 0o666); err != nil {
		return nil, err
	}
	f.files, f.names = append(f.files, file), append(f.names, name)
	return file, nil
}

// Commit puts the files in their places. Runs that share the folder take turns at this.
func (f *Folder) Commit() error {
	defer f.Discard()
	var made []byte
	for i, file := range f.files {
		if err := file.finish(); err != nil {
			return err
		}
		made = append(made, stamp(f.names[i], file.draft)...)
	}
	lock := f.newLock()
	if err := lock.Lock(); err != nil {
		return err
	}
	defer lock.Close()
	earlier := f.listed(f.run.String())
	if err := cmp.Or(f.checkOtherRuns(), f.checkOwn(earlier)); err != nil {
		return err
	}
	// The list has both sets of files while they change places, so that a run that is killed can be repeated.
	both := slices.Clone(made)
	for name := range earlier {
		both = append(both, stamp(name, filepath.Join(f.path, name))...)
	}
	list := filepath.Join(f.path, listPrefix+f.run.String())
	if err := writeList(list, both); err != nil {
		return err
	}
	if err := f.replace(earlier); err != nil {
		return err
	}
	return writeList(list, made)
}

// newLock locks the folder itself where the system allows that.
func (f *Folder) newLock() *flock.Flock {
	if runtime.GOOS == "windows" {
		return flock.New(filepath.Join(f.path, HiddenPrefix+"lock"))
	}
	return flock.New(f.path, flock.SetFlag(os.O_RDONLY))
}

// checkOwn refuses to replace or remove a file that is not as this run left it.
func (f *Folder) checkOwn(earlier map[string]bool) error {
	for _, name := range slices.AppendSeq(slices.Clone(f.names), maps.Keys(earlier)) {
		path := filepath.Join(f.path, name)
		if _, err := os.Lstat(path); err == nil && !earlier[name] {
			return fmt.Errorf("%s is not as a run on these inputs left it, and is not overwritten: remove it, or give another folder", path)
		}
	}
	return nil
}

func (f *Folder) replace(earlier map[string]bool) error {
	for i, file := range f.files {
		delete(earlier, f.names[i])
		if err := os.MkdirAll(filepath.Dir(file.path), 0o777); err != nil {
			return err
		}
		if err := rename(file.draft, file.path); err != nil {
			return file.explain(err)
		}
	}
	for name := range earlier {
		if err := os.Remove(filepath.Join(f.path, name)); err != nil {
			return err
		}
	}
	return nil
}

func writeList(path string, list []byte) error {
	file := &File{path: path, isPart: true, buffer: list}
	if err := file.startDraft(filepath.Dir(path), 0o666); err != nil {
		return err
	}
	return file.Commit()
}

// Discard leaves the folder's files as they were. It does nothing after Commit.
func (f *Folder) Discard() {
	for _, file := range f.files {
		file.Discard()
	}
}
