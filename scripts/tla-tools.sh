# Sourced by the scripts that run the TLA+ tools. It moves to the repository's
# root, and gives them $work, a folder that is removed on exit.

tools_url=${TLA2TOOLS_URL:-https://github.com/tlaplus/tlaplus/releases/download/v1.7.4/tla2tools.jar}
tools_sha256=936a262061c914694dfd669a543be24573c45d5aa0ff20a8b96b23d01e050e88

caller_dir=$PWD
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

die() {
  echo "${0##*/}: $*" >&2
  exit 2
}

is_pinned_jar() {
  local sum
  sum=$(sha256sum <"$1" 2>/dev/null || shasum -a 256 <"$1")
  [[ ${sum%% *} == "$tools_sha256" ]]
}

# find_tools sets $jar, and downloads it if need be.
find_tools() {
  java -version >/dev/null 2>&1 || die "found no Java; install version 11 or later and put java on PATH"
  if [[ -n ${TLA2TOOLS_JAR:-} ]]; then
    jar=$TLA2TOOLS_JAR
    [[ $jar == /* ]] || jar=$caller_dir/$jar
    [[ -f $jar ]] || die "TLA2TOOLS_JAR is $TLA2TOOLS_JAR, which is no file; point it at tla2tools.jar, or unset it to download one"
    return
  fi
  jar=${XDG_CACHE_HOME:-$HOME/.cache}/tracecheck/tla2tools-1.7.4.jar
  if [[ -f $jar ]] && is_pinned_jar "$jar"; then
    return
  fi
  local advice="get tla2tools.jar v1.7.4 another way and set TLA2TOOLS_JAR to its path"
  echo "Downloading $tools_url" >&2
  curl --fail --silent --show-error --location --connect-timeout 20 --output "$work/download" "$tools_url" ||
    die "the download failed; $advice"
  is_pinned_jar "$work/download" || die "the download's SHA-256 is not $tools_sha256; $advice"
  mkdir -p "${jar%/*}"
  mv "$work/download" "$jar"
}

# java_command sets the array $java to Java with the jar. TLC looks up a statistics
# host at every start, whatever ~/.tlaplus says. A home and a hosts file of its
# own keep it off the network and leave the user's choice as it is.
java_command() {
  mkdir -p "$work/home/.tlaplus"
  echo NO_STATISTICS >"$work/home/.tlaplus/esc.txt"
  echo "127.0.0.1 localhost $HOSTNAME" >"$work/home/hosts"
  # shellcheck disable=SC2206 # TLC_JAVA_OPTS holds several words
  java=(java -XX:+UseParallelGC -Duser.language=en -Duser.country=US -Duser.home="$work/home"
    -Djdk.net.hosts.file="$work/home/hosts" -Djava.io.tmpdir="$work" ${TLC_JAVA_OPTS:-} -cp "$jar")
}

# run_tool CLASS ARG... runs a main class of the jar.
run_tool() {
  java_command
  "${java[@]}" "$@"
}

# models SYSTEM prints the lines of the system's models.txt, without comments.
models() {
  tr -d '\r' <"specs/$1/models.txt" | sed 's/#.*//' | awk NF
}
