package api

import (
	"cmp"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// A token travels in a link's fragment, which a browser never sends.

// OrganiserLink opens the organiser's page, with a token if one is given.
func OrganiserLink(origin, token string) string {
	if token == "" {
		return origin + "/organiser"
	}
	return origin + "/organiser#token=" + url.QueryEscape(token)
}

// grant returns a token with the umpire's link to a "match" or a "court", or nothing if there is no token.
func grant(origin, kind, name, token string) Grant {
	if token == "" {
		return Grant{}
	}
	return Grant{Token: token, Link: origin + "/umpire#" + kind + "=" + url.QueryEscape(name) + "&token=" + token}
}

type serverInfo struct {
	Version   string   `json:"version"`
	Origins   []string `json:"origins" doc:"The URLs of the server, best first. Links use the first."`
	Reachable bool     `json:"reachable" doc:"False if only the server's own computer can open a link."`
}

func (s *Server) describeServer(c *call) error {
	origins := s.origins(c)
	return c.sendJSON(http.StatusOK, serverInfo{
		Version: s.options.Version, Origins: origins, Reachable: !isLocal(origins[0]),
	})
}

// origins lists the server's URLs, best first. The one that the request used comes first, since it is known
// to work, unless it is "localhost", which is of no use to a phone.
func (s *Server) origins(c *call) []string {
	asked := "http://" + c.r.Host
	if c.r.TLS != nil {
		asked = "https://" + c.r.Host
	}
	known := s.options.Origins()
	if s.options.FixedOrigin || isLocal(asked) && len(known) > 0 {
		return known
	}
	others := slices.DeleteFunc(slices.Clone(known), func(origin string) bool { return origin == asked })
	return append([]string{asked}, others...)
}

func isLocal(origin string) bool {
	parsed, err := url.Parse(origin)
	if err != nil {
		return true
	}
	host := parsed.Hostname()
	address, _ := netip.ParseAddr(host)
	return host == "localhost" || strings.HasSuffix(host, ".localhost") || address.IsLoopback() ||
		address.IsUnspecified()
}

// LANOrigins returns the URLs at which other devices can reach a listener, best
// first. There are none for one on loopback.
func LANOrigins(scheme string, bound netip.AddrPort) []string {
	addresses := []netip.Addr{bound.Addr().Unmap()}
	if addresses[0].IsUnspecified() {
		addresses = interfaceAddresses()
	}
	var origins []string
	for _, address := range addresses {
		if !address.IsLoopback() {
			origins = append(origins, scheme+"://"+netip.AddrPortFrom(address, bound.Port()).String())
		}
	}
	return origins
}

func interfaceAddresses() (addresses []netip.Addr) {
	interfaces, _ := net.Interfaces() // with none, links name the host that was asked for
	for _, face := range interfaces {
		assigned, _ := face.Addrs()
		for _, a := range assigned {
			prefix, err := netip.ParsePrefix(a.String())
			if err == nil && face.Flags&net.FlagRunning != 0 && prefix.Addr().IsGlobalUnicast() {
				addresses = append(addresses, prefix.Addr())
			}
		}
	}
	slices.SortStableFunc(addresses, func(a, b netip.Addr) int { return cmp.Compare(rank(a), rank(b)) })
	return addresses
}

// likelyNetworks puts a venue's router before the ranges that containers and VPNs favour.
var likelyNetworks = []netip.Prefix{
	netip.MustParsePrefix("192.168.0.0/16"),
	netip.MustParsePrefix("10.0.0.0/8"),
	netip.MustParsePrefix("0.0.0.0/0"),
	netip.MustParsePrefix("::/0"),
}

func rank(address netip.Addr) int {
	return slices.IndexFunc(likelyNetworks, func(network netip.Prefix) bool { return network.Contains(address) })
}
