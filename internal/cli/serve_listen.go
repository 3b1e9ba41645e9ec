package cli

import (
	"crypto/tls"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"strings"

	"github.com/referee/referee/internal/live/api"
)

// listening holds the flags that say where the server is.
type listening struct {
	addr, publicURL  string
	certificate, key string
}

// A site is a listener, and the URLs that lead to it.
type site struct {
	net.Listener
	scheme string
	bound  netip.AddrPort
	// local is the URL for this computer, and public the one from --public-url.
	local, public string
}

func (l listening) listen() (*site, error) {
	s := &site{scheme: "http", public: strings.TrimSuffix(l.publicURL, "/")}
	if s.public != "" {
		parsed, err := url.Parse(s.public)
		if err != nil || parsed.Host == "" || s.public != "http://"+parsed.Host && s.public != "https://"+parsed.Host {
			return nil, fmt.Errorf("--public-url is a scheme and a host with no path, such as "+
				"https://scores.example, not %q", l.publicURL)
		}
	}
	// An empty address would listen on every network.
	if _, _, err := net.SplitHostPort(l.addr); err != nil {
		return nil, fmt.Errorf("--addr is HOST:PORT, such as 127.0.0.1:8080 or :8080, not %q", l.addr)
	}
	var secure *tls.Config
	if l.certificate != "" || l.key != "" {
		pair, err := tls.LoadX509KeyPair(l.certificate, l.key)
		if err != nil {
			return nil, fmt.Errorf("cannot use --tls-cert and --tls-key: %w", err)
		}
		s.scheme, secure = "https", &tls.Config{
			Certificates: []tls.Certificate{pair}, NextProtos: []string{"h2", "http/1.1"},
		}
	}
	listener, err := net.Listen("tcp", l.addr)
	if err != nil {
		return nil, fmt.Errorf("%w; choose another address with --addr", err)
	}
	s.Listener, s.bound = listener, listener.Addr().(*net.TCPAddr).AddrPort()
	if secure != nil {
		s.Listener = tls.NewListener(listener, secure)
	}
	host := s.bound.Addr().Unmap()
	if host.IsUnspecified() {
		host = netip.AddrFrom4([4]byte{127, 0, 0, 1})
	}
	s.local = s.scheme + "://" + netip.AddrPortFrom(host, s.bound.Port()).String()
	return s, nil
}

// origins lists the URLs for other devices.
func (s *site) origins() []string {
	if s.public != "" {
		return []string{s.public}
	}
	return api.LANOrigins(s.scheme, s.bound)
}
