package api

import (
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/referee/referee/internal/live"
	"github.com/referee/referee/ruling"
)

// A route is one operation of the API.
type route struct {
	// pattern is a method and a path, as a ServeMux takes them.
	pattern string
	// name is the operation's id in OpenAPI, and its label in metrics and logs.
	name    string
	summary string
	access  access
	// A route has handle, or parsed if it takes parameters. If it is strict, it refuses
	// unknown parameters, since a misspelt filter would give the wrong matches.
	handle func(*call) error
	parsed parsedHandler
	strict bool

	// The rest are for the OpenAPI document. A body is given as a value of its JSON type, or as a media.
	request, reply any
	// status is that of success, if it is not 200.
	status int
}

// An access says whose token a route takes.
type access string

const (
	anyone    access = ""
	organiser access = "organiser"
	umpire    access = "match"
)

// A media lists the media types of a body that is not one JSON value.
type media []string

// These paths have the form of a match's, so the mux takes their other methods for requests about a match.
const importPath, withdrawPath = "/v1/matches/import", "/v1/matches/withdraw"

func (s *Server) routes() []route {
	file, table := media{"application/octet-stream"}, media{"text/csv"}
	return []route{
		{pattern: "GET /healthz", name: "health", summary: "200 while the server is ready and its database answers",
			handle: s.health, reply: health{}},
		{pattern: "GET /metrics", name: "metrics", summary: "Prometheus metrics",
			handle: s.serveMetrics, reply: media{"text/plain"}},
		{pattern: "GET /v1/openapi.json", name: "openapi", summary: "This document",
			handle: s.openAPI, reply: media{jsonType}},
		{pattern: "GET /v1/games", name: "list-games", summary: "The games, and their presets",
			handle: s.listGames, reply: gameList{}},
		{pattern: "GET /v1/server", name: "describe-server", summary: "Where other devices reach the server",
			access: organiser, handle: s.describeServer, reply: serverInfo{}},
		{pattern: "POST /v1/qr", name: "draw-qr", summary: "Draw text as a QR code",
			access: organiser, handle: decoded(s.drawQR), request: qrText{}, reply: qrCode{}},

		{pattern: "POST /v1/matches", name: "create-match", summary: "Create a match",
			access: organiser, parsed: parsed(s.createMatch),
			request: live.Setup{}, reply: grantedMatch{}, status: http.StatusCreated},
		{pattern: "POST " + importPath, name: "import-matches", summary: "Create the matches of an order of play",
			access: organiser, parsed: parsed(s.importMatches),
			request: table, reply: importedMatches{}, status: http.StatusCreated},
		{pattern: "POST " + importPath + "/preview", name: "preview-import", summary: "Say what an import would do",
			access: organiser, parsed: parsed(s.previewImport), request: table, reply: live.Preview{}},
		{pattern: "POST " + withdrawPath, name: "withdraw-matches", summary: "Archive matches, unless one has started",
			access: organiser, handle: decoded(s.withdrawMatches), request: withdrawal{}, reply: withdrawn{}},
		{pattern: "GET /v1/matches", name: "list-matches", summary: "A page of matches, newest first",
			parsed: parsed(s.listMatches), strict: true, reply: matchPage{}},
		{pattern: "GET /v1/matches/{id}", name: "get-match", summary: "A match as it stands",
			handle: s.getMatch, reply: live.State{}},
		{pattern: "PATCH /v1/matches/{id}", name: "edit-match", summary: "Change a match's names, place or format",
			access: organiser, handle: decoded(s.editMatch), request: live.Edit{}, reply: live.State{}},
		{pattern: "POST /v1/matches/{id}/token", name: "replace-token", summary: "Replace a match's token",
			access: organiser, handle: s.replaceToken, reply: grantedMatch{}},
		{pattern: "DELETE /v1/matches/{id}/token", name: "restore-token", summary: "Go back to the token before",
			access: organiser, handle: s.restoreToken, reply: live.State{}},
		{pattern: "POST /v1/matches/{id}/result", name: "enter-result", summary: "Enter a result from paper",
			access: organiser, handle: decoded(s.enterResult), request: live.Result{}, reply: live.State{}},
		{pattern: "DELETE /v1/matches/{id}/result", name: "remove-result", summary: "Remove a result from paper",
			access: organiser, handle: s.removeResult, reply: live.State{}},
		{pattern: "POST /v1/matches/{id}/events", name: "add-event", summary: "Add an event to a match",
			access: umpire, handle: s.addEvent, request: live.Submission{}, reply: acceptedEvent{}},
		{pattern: "POST /v1/matches/{id}/batch", name: "add-events", summary: "Add several events, all or none",
			access: umpire, handle: s.addBatch, request: live.Batch{}, reply: live.State{}},
		{pattern: "GET /v1/matches/{id}/events", name: "list-events", summary: "A match's log",
			parsed: parsed(s.listEvents), reply: eventList{}},
		{pattern: "GET /v1/matches/{id}/history", name: "get-history", summary: "The log, and the play that stands",
			handle: s.getHistory, reply: live.History{}},
		{pattern: "GET /v1/matches/{id}/export", name: "export-match", summary: "A match as a record",
			parsed: parsed(s.exportMatch), reply: media{pgnType, linesType, csvType}},
		{pattern: "GET /v1/matches/{id}/stream", name: "watch-match", summary: "A match's states, as they change",
			parsed: parsed(s.watchMatch), reply: media{streamType}},
		{pattern: "GET /v1/stream", name: "watch-all", summary: "The latest state of every match",
			parsed: parsed(s.watchAll), reply: media{streamType}},
		{pattern: "GET /v1/export", name: "export-all", summary: "All the matches that are not archived, as records",
			parsed: parsed(s.exportAll), strict: true, reply: media{csvType, linesType, pgnType}},

		{pattern: "GET /v1/courts", name: "list-courts", summary: "The courts that have a link",
			handle: s.listCourts, reply: courtList{}},
		{pattern: "GET /v1/courts/{court}", name: "get-court", summary: "A court's queue",
			handle: s.getCourt, reply: courtQueue{}},
		{pattern: "POST /v1/courts/{court}/token", name: "replace-court-token", summary: "Give a court a new token",
			access: organiser, handle: s.replaceCourtToken, reply: grantedCourt{}},
		{pattern: "DELETE /v1/courts/{court}/token", name: "restore-court-token",
			summary: "Go back to the token before",
			access:  organiser, handle: s.restoreCourtToken, reply: courtList{}},

		{pattern: "POST /v1/check", name: "check", summary: "Judge every record of a file, and store nothing",
			parsed: parsed(s.check), request: file, reply: media{linesType, csvType, jsonType}},
		{pattern: "POST /v1/mend", name: "mend", summary: "Mend what can be mended of a file, and store nothing",
			parsed: parsed(s.mend), strict: true, request: file, reply: mendedFile{}},
		{pattern: "POST /v1/contracts/{name}", name: "answer", summary: "Answer a contract's input, and store nothing",
			handle: s.answer, request: media{jsonType}, reply: contractAnswer{}},
	}
}

// mount adds the routes to the mux and the document. Other requests under /v1/ are refused in the API's own form.
func (s *Server) mount(routes []route) {
	// With no paths or hooks in its configuration, huma serves nothing but the routes that it is given.
	described := humago.New(s.mux, huma.Config{OpenAPI: s.document, Formats: huma.DefaultFormats})
	methods := map[string][]string{}
	for _, r := range routes {
		operation := r.operation(s.document.Components.Schemas)
		methods[operation.Path] = append(methods[operation.Path], operation.Method)
		if r.parsed != nil {
			operation.Middlewares = huma.Middlewares{s.middleware(r)}
			r.parsed(described, *operation)
		} else {
			s.document.AddOperation(operation)
			s.mux.Handle(r.pattern, s.handler(r))
		}
	}
	allowNewFields(s.document.Components.Schemas, routes)
	delete(methods, importPath)
	delete(methods, withdrawPath)
	for path, allowed := range methods {
		s.mux.Handle(path, s.handler(route{name: "wrong-method", handle: func(c *call) error {
			c.w.Header().Set("Allow", strings.Join(allowed, ", "))
			return ruling.Errorf(WrongMethod, "%s takes %s", path, strings.Join(allowed, " or "))
		}}))
	}
	s.mux.Handle("/v1/", s.handler(route{name: "unknown", handle: func(*call) error {
		return ruling.Errorf(live.NotFound, "there is no such route: see /v1/openapi.json")
	}}))
}
