package api

import (
	"cmp"
	"net/http"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/live"
)

func (s *Server) openAPI(c *call) error { return c.sendJSON(http.StatusOK, s.document) }

type refusedEvent struct {
	Refusal
	live.State
}

const schemaPrefix = "#/components/schemas/"

var wildcards = lazy.Regexp(`{(\w+)}`)

// newDocument returns a description with no routes yet.
func newDocument(version string) *huma.OpenAPI {
	schemas := huma.NewMapRegistry(schemaPrefix, huma.DefaultSchemaNamer)
	schemas.RegisterTypeAlias(reflect.TypeFor[encodedState](), reflect.TypeFor[live.State]())
	schemas.RegisterTypeAlias(reflect.TypeFor[encodedGrant](), reflect.TypeFor[grantedMatch]())
	return &huma.OpenAPI{
		OpenAPI: "3.1.0",
		Info: &huma.Info{
			Title: "Referee", Version: cmp.Or(version, "1"), Description: "Live matches, and rulings on records.",
		},
		Components: &huma.Components{Schemas: schemas, SecuritySchemes: map[string]*huma.SecurityScheme{
			string(organiser): {Type: "http", Scheme: "bearer", Description: "The organiser's token."},
			string(umpire): {Type: "http", Scheme: "bearer",
				Description: "The token of the match, or of its court."},
		}},
	}
}

// allowNewFields lets replies have fields that the document lacks, since later releases add some. Requests may not.
func allowNewFields(schemas huma.Registry, routes []route) {
	for name, schema := range schemas.Map() {
		kind := schemas.TypeFromRef(schemaPrefix + name)
		if !slices.ContainsFunc(routes, func(r route) bool { return reflect.TypeOf(r.request) == kind }) {
			schema.AdditionalProperties = nil
		}
	}
}

// operation describes a route, with schemas drawn from the types that it reads and writes.
func (r route) operation(schemas huma.Registry) *huma.Operation {
	method, path, _ := strings.Cut(r.pattern, " ")
	status := cmp.Or(r.status, http.StatusOK)
	operation := &huma.Operation{
		Method: method, Path: path, OperationID: r.name, Summary: r.summary,
		DefaultStatus: status, RejectUnknownQueryParameters: r.strict,
		Responses: map[string]*huma.Response{
			strconv.Itoa(status): {Description: http.StatusText(status), Content: content(schemas, r.reply)},
			"default": {Description: "A refusal, which has changed nothing",
				Content: content(schemas, Refusal{})},
		},
	}
	if r.access == umpire {
		operation.Responses["409"] = &huma.Response{
			Description: "The seq is not the next", Content: content(schemas, refusedEvent{}),
		}
	}
	if r.access != anyone {
		operation.Security = []map[string][]string{{string(r.access): {}}}
	}
	if r.request != nil {
		operation.RequestBody = &huma.RequestBody{Required: true, Content: content(schemas, r.request)}
	}
	for _, wildcard := range wildcards().FindAllStringSubmatch(path, -1) {
		operation.Parameters = append(operation.Parameters, &huma.Param{
			Name: wildcard[1], In: "path", Required: true, Schema: &huma.Schema{Type: huma.TypeString},
		})
	}
	return operation
}

func content(schemas huma.Registry, body any) map[string]*huma.MediaType {
	types, ok := body.(media)
	if !ok {
		return map[string]*huma.MediaType{jsonType: {Schema: schemas.Schema(reflect.TypeOf(body), true, "")}}
	}
	described := map[string]*huma.MediaType{}
	for _, mediaType := range types {
		described[mediaType] = &huma.MediaType{}
	}
	return described
}
