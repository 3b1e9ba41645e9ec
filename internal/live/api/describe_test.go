package api

import (
	"fmt"
	"net/http/httptest"
	"net/netip"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/danielgtaylor/huma/v2"

	"github.com/referee/referee/internal/live/livetest"
)

// Each route that answers in JSON is called, and held to its schema with no field to spare.
func TestRepliesFitTheOpenAPIDocument(t *testing.T) {
	s := start(t, livetest.SQLite(t), Options{})
	document := s.server.document
	for _, schema := range document.Components.Schemas.Map() {
		schema.AdditionalProperties = false
	}
	for setup, event := range map[string]string{tennis: "A", `{"game":"chess"}`: "e4", `{"game":"connect4"}`: "4"} {
		m := s.Create(setup)
		s.Score(m, event)
		bodies := map[string]string{
			"create-match": setup, "edit-match": `{"court":"1"}`, "draw-qr": `{"text":"a"}`, "answer": `"A"`, "mend": "1. f3 e5 2. g4 Qh4# *",
			"add-event": `{"seq":2,"key":"k","event":"undo"}`, "add-events": `{"events":[]}`,
			"import-matches": "game,player1,notes\nchess,Lee,\nchess,winner of 1,",
			"preview-import": knockout + "X,tennis,,winner of Y,,,,", "withdraw-matches": `{"matches":[]}`,
			"enter-result": map[bool]string{true: `{"score":"RET"}`, false: `{"score":"1-0"}`}[setup == tennis],
		}
		for _, r := range s.server.routes() {
			if _, isOther := r.reply.(media); isOther {
				continue
			}
			token := map[access]string{organiser: livetest.Organiser, umpire: m.Token}[r.access]
			method, path, _ := strings.Cut(r.pattern, " ")
			filled := strings.NewReplacer("{id}", m.ID, "{name}", "tennis-game", "{court}", "1").Replace(path)
			reply, err := s.Try(method, filled, token, bodies[r.name])
			item := document.Paths[path]
			operations := map[string]*huma.Operation{get: item.Get, post: item.Post, patch: item.Patch, del: item.Delete}
			response := operations[method].Responses[strconv.Itoa(reply.Status)]
			if err != nil || response == nil {
				t.Fatalf("%s: got %d %s, %v", r.name, reply.Status, reply.Body, err)
			}
			if r.name == "replace-court-token" {
				s.Want(200, method, filled, token, "") // so that there is an earlier one to restore
			}
			var value any
			var result huma.ValidateResult
			decodeBody(t, reply, &value)
			huma.Validate(document.Components.Schemas, response.Content[jsonType].Schema, huma.NewPathBuffer(nil, 0), huma.ModeReadFromServer, value, &result)
			if len(result.Errors) > 0 {
				t.Errorf("%s: %v", r.name, result.Errors)
			}
		}
	}
	expect(t, "a body is described beside parameters", document.Paths["/v1/matches"].Post.RequestBody != nil, true)
	expect(t, "the document is served", strings.Contains(s.Get("/v1/openapi.json").Body, `"openapi":"3.1.0"`), true)
}

func TestEveryRouteInTheManualExists(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/reference/api.md")
	if err != nil {
		t.Fatal(err)
	}
	named := regexp.MustCompile("`((?:GET|POST|PATCH|DELETE) /[^`?]*)").FindAllStringSubmatch(string(manual), -1)
	expect(t, "the manual names routes", len(named) > 10, true)
	for _, found := range named {
		exists := slices.ContainsFunc(new(Server).routes(), func(r route) bool { return r.pattern == found[1] })
		expect(t, found[1]+" exists", exists, true)
	}
}

func TestMetricsAndHeaders(t *testing.T) {
	s := start(t, livetest.SQLite(t), Options{})
	m := s.Create(tennis)
	s.Watch("/v1/stream", "")
	s.Send(200, m, 1, "k", "A")
	s.Send(200, m, 1, "k", "A")
	s.Send(409, m, 1, "other", "A")
	metrics := s.Get("/metrics")
	for _, want := range []string{
		`referee_events_total{result="stored"} 1`, `referee_events_total{result="repeat"} 1`, `referee_events_total{result="conflict"} 1`,
		`referee_requests_total{route="add-event",status="200"} 2`, "referee_matches_created_total 1", "referee_streams 1", "referee_in_touch 1",
	} {
		expect(t, want, strings.Contains(metrics.Body, want+"\n"), true)
	}
	expect(t, "the policy", metrics.Header.Get("Content-Security-Policy"), "default-src 'none'; frame-ancestors 'none'")
}

func TestLinksNameAnAddressThatAPhoneCanReach(t *testing.T) {
	lan := []string{"http://192.168.1.5:8080", "http://10.8.0.2:8080"}
	for _, c := range []struct {
		host  string
		known []string
		fixed bool
		want  string
	}{
		{"localhost:8080", nil, false, "[http://localhost:8080]"},
		{"localhost:8080", lan, false, fmt.Sprint(lan)},
		{"[::1]:8080", lan, false, fmt.Sprint(lan)},
		{"0.0.0.0:8080", lan, false, fmt.Sprint(lan)},
		{"10.8.0.2:8080", lan, false, "[http://10.8.0.2:8080 http://192.168.1.5:8080]"},
		{"backend:8080", []string{"https://scores.example"}, true, "[https://scores.example]"},
	} {
		s := Server{options: Options{Origins: func() []string { return c.known }, FixedOrigin: c.fixed}}
		expect(t, c.host, fmt.Sprint(s.origins(&call{r: httptest.NewRequest(get, "http://"+c.host+"/", nil)})), c.want)
	}
	for bound, want := range map[string]string{"127.0.0.1:80": "[]", "192.168.1.5:80": "[http://192.168.1.5:80]", "[fd00::5]:80": "[http://[fd00::5]:80]"} {
		expect(t, bound, fmt.Sprint(LANOrigins("http", netip.MustParseAddrPort(bound))), want)
	}
}

func TestAQRCodeIsDarkOnLightWithAMargin(t *testing.T) {
	var code qrCode
	decodeBody(t, start(t, livetest.SQLite(t), Options{}).Want(200, post, "/v1/qr", livetest.Organiser, `{"text":"a"}`), &code)
	expect(t, "the smallest size", code.Size, 21+2*quietZone)
	// The finder pattern, along its diagonal.
	for i, dark := range []bool{true, false, true, true, true, false, true, false} {
		expect(t, fmt.Sprint("module ", i), strings.Contains(code.Path, fmt.Sprintf("M%d %[1]dh", quietZone+i)), dark)
	}
}
