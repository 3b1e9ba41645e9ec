package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/referee/referee/internal/live"
	"github.com/referee/referee/internal/live/api"
	"github.com/referee/referee/internal/live/store"
)

// strongToken is the length from which nobody could guess REFEREE_TOKEN over a network.
const strongToken = 16

// serveGCPercent makes garbage collections rarer, at a cost in memory, since each one delays the scores.
const serveGCPercent = 250

type serveFlags struct {
	listening
	db                  string
	newToken            bool
	logFormat, logLevel string
	options             api.Options
}

func serveCommand() *cobra.Command {
	var f serveFlags
	command := &cobra.Command{
		Use:   "serve",
		Short: "Run live matches: umpires' pages, scoreboards and an HTTP API",
		Long: `Run live matches, and print a link that opens the organiser's page.

Only this computer can reach the server, unless --addr says otherwise. Anyone who
can reach it may watch. The organiser's token is REFEREE_TOKEN, or is made and
shown at the first start.`,
		Example: `  referee serve
  referee serve --addr :8080 --db club.db
  referee serve --db postgres://referee@db.example/referee`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return runServe(command, &f) },
	}
	command.PersistentFlags().StringVar(&f.db, "db", "referee.db", "a SQLite file's `PATH`, or a postgres:// URL")
	flags := command.Flags()
	flags.StringVar(&f.addr, "addr", "127.0.0.1:8080", "`HOST:PORT` to listen on; :8080 lets the whole network in")
	flags.StringVar(&f.publicURL, "public-url", "",
		"the `URL` that links name, if the server is behind a proxy or has a name")
	flags.StringVar(&f.certificate, "tls-cert", "", "serve HTTPS with the certificate in this PEM `FILE`")
	flags.StringVar(&f.key, "tls-key", "", "the PEM `FILE` with the certificate's key")
	flags.BoolVar(&f.newToken, "new-token", false, "replace the organiser's stored token, and show the new one")
	flags.IntVar(&f.options.MaxStreams, "max-streams", api.DefaultMaxStreams, "the most streams open at once")
	flags.IntVar(&f.options.Rate, "rate", api.DefaultRate, "the requests a second allowed to one address")
	flags.StringVar(&f.logFormat, "log-format", "text", "text or json")
	flags.StringVar(&f.logLevel, "log-level", "info", "debug, info, warn or error")
	command.MarkFlagsRequiredTogether("tls-cert", "tls-key")
	command.AddCommand(backupCommand(&f.db))
	return command
}

func backupCommand(db *string) *cobra.Command {
	return &cobra.Command{
		Use:     "backup FILE",
		Short:   "Copy the SQLite database to a new file, even while a server is using it",
		Example: "  referee serve backup --db club.db saturday.db",
		Args:    cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			return store.Backup(command.Context(), *db, args[0])
		},
	}
}

func runServe(command *cobra.Command, f *serveFlags) (err error) {
	ctx, options := command.Context(), f.options
	if options.MaxStreams < 1 || options.Rate < 1 {
		return errors.New("--max-streams and --rate must be 1 or more")
	}
	options.Logger, err = newLogger(command.ErrOrStderr(), f.logFormat, f.logLevel)
	if err != nil {
		return err
	}
	setGCPercent(serveGCPercent)
	site, err := f.listen()
	if err != nil {
		return err
	}
	defer site.Close()
	db, err := store.Open(ctx, f.db)
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(err, db.Close()) }()
	service := live.New(db, options.Logger)
	defer service.Close()

	made, linked, err := organiserTokens(command, service, f.newToken, &options)
	if err != nil {
		return err
	}
	options.Version, options.Origins, options.FixedOrigin = buildVersion(), site.origins, site.public != ""
	server := api.New(service, options)
	options.Logger.Info("serving", "addr", site.Addr().String(), "db", store.Describe(f.db), "version", options.Version)
	welcome(command.OutOrStdout(), site, store.Describe(f.db), made, linked)
	return server.Serve(ctx, site)
}

// organiserTokens settles which tokens the organiser may use. It returns the
// lasting one if it has just been made, and the one to put in the printed link.
func organiserTokens(
	command *cobra.Command, service *live.Service, replace bool, options *api.Options,
) (made, linked string, err error) {
	chosen := strings.TrimSpace(os.Getenv("REFEREE_TOKEN"))
	hash := live.Hash(chosen)
	switch {
	case chosen != "" && replace:
		return "", "", errors.New("--new-token replaces the stored token, which is not used while REFEREE_TOKEN is set")
	case chosen == "":
		made, hash, err = service.OrganiserToken(command.Context(), replace)
		if err != nil {
			return "", "", err
		}
	case len(chosen) < strongToken:
		options.Guessable = true
		options.Logger.Warn(
			fmt.Sprintf("REFEREE_TOKEN is short enough to guess: use %d random characters or more", strongToken))
	}
	options.Organisers = []string{hash}
	// Output that is not a terminal may be kept as a log.
	if made != "" || chosen != "" && !isTerminal(command.OutOrStdout()) {
		return made, made, nil
	}
	// The lasting token is unknown or must not be printed, so the link gets a token that lasts for this run.
	linked, hash = live.NewToken()
	options.Organisers = append(options.Organisers, hash)
	return "", linked, nil
}

func welcome(out io.Writer, site *site, db, made, linked string) {
	origins := site.origins()
	var b strings.Builder
	fmt.Fprintf(&b, "Referee is serving at %s, and keeps its matches in %s.\n\n", site.local, db)
	fmt.Fprintf(&b, "  Organiser:   %s\n", api.OrganiserLink(cmp.Or(site.public, site.local), linked))
	fmt.Fprintf(&b, "  Scoreboard:  %s/scoreboard\n\n", append(origins, site.local)[0])
	if made != "" {
		fmt.Fprintf(&b, "The organiser's token is %s. Keep it: it is not shown again.\n", made)
	}
	if len(origins) == 0 {
		b.WriteString("Only this computer can connect. For phones and screens on your network, use --addr :8080.\n")
	}
	_, _ = io.WriteString(out, b.String()) // the server is of use even if nobody reads this
}

func newLogger(out io.Writer, format, levelName string) (*slog.Logger, error) {
	var level slog.Level
	if level.UnmarshalText([]byte(levelName)) != nil {
		return nil, fmt.Errorf("--log-level is debug, info, warn or error, not %q", levelName)
	}
	options := &slog.HandlerOptions{Level: level}
	switch format {
	case "text":
		return slog.New(slog.NewTextHandler(out, options)), nil
	case "json":
		return slog.New(slog.NewJSONHandler(out, options)), nil
	}
	return nil, fmt.Errorf("--log-format is text or json, not %q", format)
}
