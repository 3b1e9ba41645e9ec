// Package web serves the pages of live matches. They are plain files, embedded
// in the binary, which use the same HTTP API as any other client.
package web

import (
	_ "embed" // for the shell
	"net/http"
	"strings"
	"sync"
)

//go:generate go run ./offline/build static/scorer

// A page is an empty shell, which the script NAME/main.js fills and the sheet
// styles/NAME.css styles.
type page struct {
	path, name, title string
	// theme is the page's look until its script says otherwise.
	theme string
	// scores is set for the page that runs WebAssembly and opens with no network.
	scores bool
	// framed pages may be shown inside a club's own site. They hold no token.
	framed bool
}

var pages = []page{
	{path: "/organiser", name: "organiser", title: "Organiser", theme: "light"},
	{path: "/umpire", name: "umpire", title: "Umpire", theme: "light", scores: true},
	{path: "/scoreboard", name: "scoreboard", title: "Scoreboard", theme: "dark", framed: true},
	{path: "/overlay", name: "overlay", title: "Overlay", theme: "dark", framed: true},
	{path: "/check", name: "check", title: "Check", theme: "light"},
}

const (
	alwaysAsk = "no-cache"
	// keepAWeek lets the umpire's page open from the browser's cache, which is all
	// that there is on plain HTTP. The page looks for a newer release by itself.
	keepAWeek   = "max-age=604800"
	keepForGood = "max-age=31536000, immutable"
)

// A site is everything that is served.
type site struct {
	// version is a digest of the files, and part of each asset's path.
	version string
	assets  map[string]*asset
	shells  map[string]*asset
}

// theSite is built at the first request, so that other commands start no slower.
var theSite = sync.OnceValue(newSite)

//go:embed shell.html
var shellText string

func newSite() *site {
	s := &site{shells: map[string]*asset{}}
	s.assets, s.version = loadAssets()
	for _, p := range pages {
		blanks := strings.NewReplacer("{name}", p.name, "{title}", p.title, "{theme}", p.theme, "{version}", s.version)
		s.shells[p.path] = newAsset("text/html; charset=utf-8", []byte(blanks.Replace(shellText)))
	}
	return s
}

// Mount adds the pages to a mux that also has the API.
func Mount(mux *http.ServeMux) {
	for _, p := range pages {
		mux.HandleFunc("GET "+p.path, p.serve)
	}
	mux.Handle("GET /{$}", http.RedirectHandler("/scoreboard", http.StatusFound))
	mux.HandleFunc("GET /assets/{version}/{name...}", serveAsset)
	mux.HandleFunc("GET /service-worker.js", serveWorker)
}

func (p page) serve(w http.ResponseWriter, r *http.Request) {
	keep := alwaysAsk
	if p.scores {
		keep = keepAWeek
	}
	w.Header().Set("Content-Security-Policy", p.policy())
	w.Header().Set("Referee-Pages", theSite().version)
	theSite().shells[p.path].serve(w, r, keep)
}

// policy allows our own files and nothing else: no inline script or style, no
// eval, and no way to turn a string into markup.
func (p page) policy() string {
	scripts, types, ancestors := "'self'", "'none'", "'none'"
	if p.scores {
		scripts, types = "'self' 'wasm-unsafe-eval'", "service-worker"
	}
	if p.framed {
		ancestors = "*"
	}
	return strings.Join([]string{
		"default-src 'none'", "script-src " + scripts, "style-src 'self'", "font-src 'self'", "img-src 'self'",
		"connect-src 'self'", "base-uri 'none'", "form-action 'none'", "frame-ancestors " + ancestors,
		"require-trusted-types-for 'script'", "trusted-types " + types,
	}, "; ")
}

func serveAsset(w http.ResponseWriter, r *http.Request) {
	s := theSite()
	file := s.assets[r.PathValue("name")]
	switch {
	case file == nil:
		http.NotFound(w, r)
	case r.PathValue("version") == s.version:
		file.serve(w, r, keepForGood)
	default:
		// A page cached from another release gets this release's files, so that it still runs.
		file.serve(w, r, alwaysAsk)
	}
}

// serveWorker serves the script from the root, since a worker controls only the
// pages under its own path.
func serveWorker(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Security-Policy", "default-src 'none'; connect-src 'self'")
	theSite().assets["service-worker.js"].serve(w, r, alwaysAsk)
}
