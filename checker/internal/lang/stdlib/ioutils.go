package stdlib

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/ianaindex"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

func ioUtilsModule() *Module {
	return &Module{Name: "IOUtils", Operators: append(overriding(
		operator("IOSerialize", plain(3), ioSerialize).with(Acting),
		operator("IODeserialize", plain(2), ioDeserialize).with(Reading),
		operator("Serialize", plain(3), serialize).with(Acting),
		operator("Deserialize", plain(2), deserialize).with(Acting),
		execOperator("IOExec", false, false),
		execOperator("IOEnvExec", true, false),
		execOperator("IOExecTemplate", false, true),
		execOperator("IOEnvExecTemplate", true, true),
		operator("IOEnv", nil, func(env Env, _ []value.Value, _ []Callback) value.Value { return env.Host().environment() }),
		unary("atoi", func(s value.Value) value.Value {
			n, err := strconv.ParseInt(value.AsString(s), 10, 64)
			if err != nil {
				value.Fail("atoi: %s is not an integer of 64 bits", value.Describe(s))
			}
			return value.NewInt(n)
		})),
		binary("zeroPadN", func(n, width value.Value) value.Value { return text(zeroPadded(n, asIndex(width))) }),
	)}
}

func zeroPadded(n value.Value, width int) string {
	checkSize("the result of zeroPadN", float64(width))
	digits := value.Format(n)
	return strings.Repeat("0", max(width, len(digits))-len(digits)) + digits
}

func (h *Host) environment() value.Value {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.environ == nil {
		variables := map[string]value.Value{}
		for _, setting := range os.Environ() {
			name, content, _ := strings.Cut(setting, "=")
			variables[name] = text(content)
		}
		h.environ = record(variables)
	}
	return h.environ
}

// outcome is what the operators that run a command or use a text file return.
func outcome(exitValue int, stdout, stderr string) value.Value {
	return record(map[string]value.Value{"exitValue": integer(exitValue), "stdout": text(stdout), "stderr": text(stderr)})
}

// written is the outcome of writing a text file. Specs compare it with TLC's, word for word.
func written(err error) value.Value {
	if err != nil {
		return outcome(1, "", err.Error())
	}
	return outcome(0, "Finish writing to the file with success!", "")
}

func serialize(env Env, args []value.Value, _ []Callback) value.Value {
	payload, name, options := args[0], args[1], args[2]
	write := func(data []byte) error {
		flags, err := openFlags(field(options, "openOptions"))
		if err != nil {
			return err
		}
		charset, err := charsetOf(options)
		if err != nil {
			return err
		}
		if data, err = charset.NewEncoder().Bytes(data); err != nil {
			return err
		}
		return env.Host().write(name, flags, data)
	}
	switch format := value.AsString(field(options, "format")); format {
	case "TXT":
		return written(write([]byte(value.AsString(payload))))
	case "NDJSON":
		failOn(write(jsonLines(env, payload)))
	default:
		value.Fail(`Serialize knows the formats "TXT" and "NDJSON", not %q`, format)
	}
	return value.True
}

func deserialize(env Env, args []value.Value, _ []Callback) value.Value {
	name, options := args[0], args[1]
	if format := value.AsString(field(options, "format")); format != "TXT" {
		value.Fail(`Deserialize knows the format "TXT", not %q`, format)
	}
	charset, charsetErr := charsetOf(options)
	data, readErr := os.ReadFile(env.Host().path(name))
	err := errors.Join(charsetErr, readErr)
	if err == nil {
		data, err = charset.NewDecoder().Bytes(data)
	}
	if err != nil {
		return outcome(1, "", err.Error())
	}
	return outcome(0, string(data), "")
}

func charsetOf(options value.Value) (encoding.Encoding, error) {
	name := value.AsString(field(options, "charset"))
	charset, _ := ianaindex.IANA.Encoding(name)
	if charset == nil {
		return nil, fmt.Errorf("unknown charset %q", name)
	}
	return charset, nil
}

// openFlags translates a sequence of Java's StandardOpenOption names.
func openFlags(options value.Value) (int, error) {
	if value.Len(options) == 0 {
		return replaceFile, nil
	}
	known := map[string]int{
		"WRITE": 0, "APPEND": os.O_APPEND, "TRUNCATE_EXISTING": os.O_TRUNC, "CREATE": os.O_CREATE,
		"CREATE_NEW": os.O_CREATE | os.O_EXCL, "SYNC": os.O_SYNC, "DSYNC": os.O_SYNC, "SPARSE": 0,
	}
	flags := os.O_WRONLY
	for _, name := range stringsOf(options) {
		flag, ok := known[name]
		if !ok {
			return 0, fmt.Errorf("unknown open option %q", name)
		}
		flags |= flag
	}
	return flags, nil
}

func stringsOf(seq value.Value) []string { return mapped(value.Items(seq), value.AsString) }
