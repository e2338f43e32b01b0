package test

import (
	"io/fs"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

var (
	linkPattern    = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	codePattern    = regexp.MustCompile("`[^`]*`")
	headingPattern = regexp.MustCompile(`^#+ (.*)`)
	notInAnchor    = regexp.MustCompile(`[^\pL\pN _-]`)
	pathPattern    = regexp.MustCompile("`((?:checker|cmd|docs|examples|impl|scripts|specs|test|tracer|\\.ci|\\.github)/[\\w./-]*)`")
)

// links lists the files that a page links to, each with its #anchor if it has one.
func links(t *testing.T, page string) (targets []string) {
	_, prose := splitPage(read(t, page))
	for _, line := range prose {
		for _, link := range linkPattern.FindAllStringSubmatch(codePattern.ReplaceAllString(line, ""), -1) {
			switch target := link[1]; {
			case strings.Contains(target, "://"):
			case strings.HasPrefix(target, "#"):
				targets = append(targets, page+target)
			default:
				targets = append(targets, path.Join(path.Dir(page), target))
			}
		}
	}
	return targets
}

// anchors lists a page's headings as GitHub names them.
func anchors(t *testing.T, page string) (names []string) {
	_, prose := splitPage(read(t, page))
	for _, line := range prose {
		if heading := headingPattern.FindStringSubmatch(line); heading != nil {
			names = append(names, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
		}
	}
	return names
}

func TestLinksLeadSomewhere(t *testing.T) {
	for _, page := range filesEndingIn(t, ".md") {
		for _, target := range links(t, page) {
			file, anchor, hasAnchor := strings.Cut(target, "#")
			if _, err := fs.Stat(tree, file); assert.NoError(t, err, "a link in %s", page) && hasAnchor {
				assert.Contains(t, anchors(t, file), anchor, "%s links to %s", page, target)
			}
		}
	}
}

func TestPathsInTheDocsExist(t *testing.T) {
	for _, page := range filesEndingIn(t, ".md") {
		_, prose := splitPage(read(t, page))
		for _, mention := range pathPattern.FindAllStringSubmatch(strings.Join(prose, "\n"), -1) {
			_, err := fs.Stat(tree, path.Clean(mention[1]))
			assert.NoError(t, err, "a path in %s", page)
		}
	}
}

func TestTheReadmeListsEveryPage(t *testing.T) {
	listed := links(t, "README.md")
	for _, page := range filesEndingIn(t, ".md") {
		if path.Dir(page) == "docs" {
			assert.Contains(t, listed, page)
		}
	}
}
