package cli

import (
	"encoding/json"
	"fmt"
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// visitor uses the page, and leaves what it saw in the title.
const visitor = `<script>
const all = (selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent);
const seen = { lanes: all("#lanes span"), marked: all("mark"), arrows: all(".arrow"), images: all("img"), rows: [] };
const note = () => seen.rows.push(...all("[aria-selected]"));
note();
for (const key of ["ArrowUp", "ArrowRight", "End", "Home", "f"]) {
  document.dispatchEvent(new KeyboardEvent("keydown", { key }));
  note();
}
document.getElementById("step-1").click();
note();
seen.changes = all("#step del, #step ins");
document.title = JSON.stringify(seen);
</script>`

func TestPageInABrowser(t *testing.T) {
	browser := os.Getenv("CHROMIUM")
	if browser == "" {
		t.Skip("set CHROMIUM to the path of Chromium or Chrome")
	}
	const markup = "</script><img src=x>"
	event := func(action, reader, node, clock string) string {
		return fmt.Sprintf(`{"action":%q,"args":[%q],"node":%q,"vc":{%s}}`+"\n", action, reader, node, clock)
	}
	inFolder(t, map[string]string{"run.log": shelfHeader +
		event("Borrow", "ann", "a", `"a":1`) +
		event("Borrow", "bob", markup, `"a":1,"`+markup+`":1`) +
		event("Return", "ann", "a", `"a":2`),
	})
	save(t, "visited.html", strings.Replace(pageOf(t, "run.log").html, "</body>", visitor+"</body>", 1))
	visited, err := filepath.Abs("visited.html")
	require.NoError(t, err)

	args := strings.Fields("--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking " +
		"--disable-component-update --disable-sync --dump-dom")
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // it does not start as root otherwise
	}
	dom, err := exec.CommandContext(t.Context(), browser, append(args, "--user-data-dir="+t.TempDir(), visited)...).Output()
	require.NoError(t, err)
	_, title, _ := strings.Cut(string(dom), "<title>")
	title, _, _ = strings.Cut(title, "</title>")
	var seen map[string][]string
	require.NoError(t, json.Unmarshal([]byte(html.UnescapeString(title)), &seen), title)

	const matched, stuck, unreached = `1Borrow("ann")`, `2Borrow("bob")`, `Return("ann")`
	assert.Equal(t, map[string][]string{
		"lanes": {markup, "a"}, "marked": {"copies > 0"}, "arrows": {""}, "images": {},
		"rows":    {stuck, matched, unreached, unreached, "the initial state", stuck, matched},
		"changes": {"1", "0", "+ ann"},
	}, seen)
}
