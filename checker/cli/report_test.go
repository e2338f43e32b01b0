package cli

import (
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestShardsJoinToOneCheck(t *testing.T) {
	inFolder(t, map[string]string{
		"t/a.log": goodLog, "t/b.log": shelfHeader + bobBorrows, "t/c.log": shelfHeader + `{"action":"Buy","state":{"copies":2}}`,
		"t/d.log": goodLog, "t/e.log": goodLog,
	})
	for i, operands := range []string{"t", "t/e.log t/d.log t/c.log t/b.log t/a.log", "./t/"} {
		got := typed(t, fmt.Sprintf("--shard %d/3 --coverage --format json %s", i+1, operands))
		require.Equal(t, exitOK, got.code, got)
		save(t, fmt.Sprintf("r/%d.json", i+1), got.stdout)
		if i == 0 {
			assert.Equal(t, []string{"t/a.log accepted", "t/d.log accepted"}, verdicts(t, got))
			save(t, "half.json", strings.SplitAfter(got.stdout, "\n")[0])
		}
	}
	_, whole, _ := strings.Cut(typed(t, "--coverage t").stdout, "5 runs")
	require.Contains(t, whole, "4 of 5")
	joined := typed(t, "report r")
	assert.Equal(t, exitOK, joined.code)
	assert.Contains(t, joined.stdout, "5 runs"+whole)

	assert.Equal(t, exitRejected, typed(t, "report --min-coverage 81 r").code)
	for line, says := range map[string]string{
		"report r/1.json r/3.json":           "shard 2/3 is missing",
		"report half.json r/2.json r/3.json": "shard 1/3 is missing 1 of its 2 results",
		"report r r/2.json":                  "has given this result before",
	} {
		got := typed(t, line)
		assert.Equal(t, exitError, got.code, line)
		assert.Contains(t, got.stderr, says, line)
	}
}

func TestEmptyResultFileIsFineOnlyFromAShardWithoutRuns(t *testing.T) {
	inFolder(t, map[string]string{"good.log": goodLog, "empty.json": ""})
	save(t, "whole.json", typed(t, "--format json good.log").stdout)
	save(t, "first.json", typed(t, "--format json --shard 1/2 good.log").stdout)
	assert.Equal(t, exitOK, typed(t, "report first.json empty.json").code)
	got := typed(t, "report whole.json empty.json")
	assert.Equal(t, exitError, got.code)
	assert.Contains(t, got.stderr, "no result in empty.json")
}

func TestReportRepeatsWhatCheckWouldSay(t *testing.T) {
	inFolder(t, map[string]string{"bad.log": badLog})
	saved := "\ufeff" + strings.ReplaceAll(typed(t, "--format json bad.log").stdout, "\n", "\r\n")
	assert.Equal(t, typed(t, "bad.log"), runIn(t.Context(), saved, "report", "-"))
}

func TestReportRefusesWhatIsNoResult(t *testing.T) {
	const accepted = `{"format":1,"trace":"a.log","verdict":"accepted"}`
	for text, says := range map[string]string{
		"":                                  "hold no results",
		goodLog:                             "not a result",
		accepted + `{"format":1,"tr`:        "result 2",
		`{"format":1,"verdict":"rejected"}`: "not a result",
		`{"format":2,"verdict":"accepted"}`: "newer",
		accepted:                            "coverage is missing",
		`{"format":1,"verdict":"accepted","shard":{}}`: `"shard"`,
	} {
		got := runIn(t.Context(), text, "report", "--coverage", "-")
		assert.Equal(t, exitError, got.code, text)
		assert.Contains(t, got.stderr, says, text)
	}
}

func TestReportUnpacksResults(t *testing.T) {
	inFolder(t, map[string]string{"bad.log": badLog})
	var packed strings.Builder
	packer := gzip.NewWriter(&packed)
	_, err := io.WriteString(packer, typed(t, "--format json bad.log").stdout)
	require.NoError(t, errors.Join(err, packer.Close()))
	save(t, "r/1.json.gz", packed.String())
	assert.Equal(t, typed(t, "bad.log"), typed(t, "report r"))
}

func TestAnnotationsOfACheckThatRanInASubfolder(t *testing.T) {
	inFolder(t, map[string]string{"service/run.log": "{\"action\":"})
	root, err := os.Getwd()
	require.NoError(t, err)
	for _, workspace := range []string{root, ""} {
		t.Setenv("GITHUB_WORKSPACE", workspace)
		t.Chdir("service")
		result := typed(t, "--spec ../specs/Shelf.tla --format json run.log").stdout
		t.Chdir(root)
		assert.Contains(t, runIn(t.Context(), result, "report", "--format", "github", "-").stdout, "::error file=service/run.log,line=1,")
	}
}
