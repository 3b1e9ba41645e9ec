package simulation

import (
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"path"
	"slices"
	"testing"

	"github.com/grafana/sobek"

	"github.com/referee/referee/internal/corpus"
	"github.com/referee/referee/internal/live/web/offline"
)

// A script is the umpire's page of one release, compiled once for all the tabs that run it.
type script struct {
	main    *sobek.SourceTextModuleRecord
	modules map[string]*sobek.SourceTextModuleRecord
	names   map[any]string
	// read returns a file of the pages' folder.
	read func(name string) ([]byte, error)
}

func presentScript(t *testing.T) *script {
	return compile(t, "page.js", func(name string) ([]byte, error) { return os.ReadFile("../static/" + name) })
}

func releasedScript(t *testing.T) *script {
	read := func(name string) ([]byte, error) {
		return exec.CommandContext(t.Context(), "git", "show", "6d791ca:internal/live/web/static/"+name).Output()
	}
	if _, err := read("umpire/sync.js"); err != nil {
		corpus.Missing(t, "the Git history of release 6d791ca")
	}
	return compile(t, "released.js", read)
}

func compile(t *testing.T, main string, read func(string) ([]byte, error)) *script {
	s := &script{modules: map[string]*sobek.SourceTextModuleRecord{}, names: map[any]string{}, read: read}
	_, err := s.resolve(nil, main)
	must(t, err)
	s.main = s.modules[main]
	must(t, s.main.Link())
	return s
}

// resolve finds a module. Those with no folder are the test's own, and one of them stands in for all that need a DOM.
func (s *script) resolve(importer any, specifier string) (sobek.ModuleRecord, error) {
	name := path.Join(path.Dir(s.names[importer]), specifier)
	if slices.Contains([]string{"lib/ui.js", "lib/stream.js", "parts/frame.js", "scorer/wasm_exec.js"}, name) {
		name = "stubs.js"
	}
	if module, known := s.modules[name]; known {
		return module, nil
	}
	source, err := os.ReadFile("testdata/" + name)
	if path.Dir(name) != "." {
		source, err = s.read(name)
	}
	if err != nil {
		return nil, err
	}
	module, err := sobek.ParseModule(name, string(source), s.resolve)
	s.modules[name], s.names[module] = module, name
	return module, err
}

// A phone has storage, a network, and one or two tabs.
type phone struct {
	name    string
	storage map[string]string
	offline bool
	tabs    []*tab
	// tokens are those of every link that it has opened.
	tokens map[string]bool
}

// A tab is one load of the umpire's page.
type tab struct {
	day     *day
	phone   *phone
	runtime *sobek.Runtime
	// requests are on their way to the server, or back.
	requests []*request
	// storageEvents has the keys that another tab has written, of which this one has not yet been told.
	storageEvents []string
	// streaming is the match whose stream is open, and streamed the last state that was sent on it.
	streaming string
	streamed  *match
	// unhandled holds the promises that have failed with nobody to hear of it.
	unhandled map[*sobek.Promise]bool
}

type request struct {
	id                        int
	method, path, token, body string
	// status is 0 until the server has answered.
	status int
	reply  string
}

func (d *day) newTab(p *phone) *tab {
	t := &tab{day: d, phone: p, runtime: sobek.New(), unhandled: map[*sobek.Promise]bool{}}
	t.runtime.SetPromiseRejectionTracker(func(promise *sobek.Promise, operation sobek.PromiseRejectionOperation) {
		if operation == sobek.PromiseRejectionReject {
			t.unhandled[promise] = true
		} else {
			delete(t.unhandled, promise)
		}
	})
	must(d.t, t.runtime.Set("host", map[string]any{
		"getItem": t.getItem, "setItem": t.setItem, "request": t.request, "ask": t.ask, "random": d.random.Uint32,
		"keys": func() []string { return slices.Sorted(maps.Keys(p.storage)) },
	}))
	t.runtime.CyclicModuleRecordEvaluate(d.script.main, d.script.resolve)
	t.call("shown")
	return t
}

func (t *tab) getItem(key string) any {
	if value, found := t.phone.storage[key]; found {
		return value
	}
	return nil
}

func (t *tab) setItem(key, value string) {
	if t.phone.storage[key] == value {
		return
	}
	t.phone.storage[key] = value
	for _, other := range t.phone.tabs {
		if other != t {
			other.storageEvents = append(other.storageEvents, key)
		}
	}
}

func (t *tab) request(method, path, token, body string) int {
	t.day.requests++
	t.requests = append(t.requests, &request{id: t.day.requests, method: method, path: path, token: token, body: body})
	return t.day.requests
}

func (t *tab) ask(text string) string {
	var question offline.Question
	must(t.day.t, json.Unmarshal([]byte(text), &question))
	answer, err := json.Marshal(offline.Ask(question))
	must(t.day.t, err)
	return string(answer)
}

// call runs one of the functions of testdata/umpire.js, and all that it sets off.
func (t *tab) call(name string, args ...any) string {
	values := make([]sobek.Value, len(args))
	for i, arg := range args {
		values[i] = t.runtime.ToValue(arg)
	}
	var result sobek.Value
	var err error
	if function, found := sobek.AssertFunction(t.runtime.Get(name)); found {
		result, err = function(sobek.Undefined(), values...)
	}
	for promise := range t.unhandled {
		t.day.fatalf("the page threw %v", promise.Result().ToObject(t.runtime).Get("stack"))
	}
	if err != nil {
		t.day.fatalf("%s: %v", name, err)
	}
	return result.String()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
