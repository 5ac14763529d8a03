# shellcheck shell=bash
# Sourced by the C# and Unity checks. It installs .NET and Mono.
# shellcheck source=.ci/native.sh
source "$(dirname "${BASH_SOURCE[0]}")/native.sh"
need mono-runtime mono-devel
cache=${M3_CI_CACHE:-$HOME/.cache/m3_water}
[ -d "$cache/dotnet" ] || micromamba create -qy -p "$cache/dotnet" -c conda-forge dotnet-sdk=8
export DOTNET_ROOT=$cache/dotnet/lib/dotnet DOTNET_CLI_HOME=$cache/dotnet-home
export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1
export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=true DOTNET_GENERATE_ASPNET_CERTIFICATE=false
export DOTNET_SYSTEM_GLOBALIZATION_PREDEFINED_CULTURES_ONLY=0
PATH=$DOTNET_ROOT:$PATH
# MSBuild reads these as properties: leave no server running, and restore from no feed but an empty folder.
mkdir feed
export MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false RestoreSources=$work/feed NUGET_PACKAGES=$work/packages

# build PROJECT [OPTION]... builds a project of the checkout under $work, with style warnings as errors too.
build() {
    dotnet build "$root/$1" -c Release --artifacts-path "$work/built" -v quiet -p:EnforceCodeStyleInBuild=true "${@:2}"
}

# run_tests NAME [FOLDER] runs that program on both runtimes, from the folder of its own build or of another's.
run_tests() {
    local program=$work/built/bin/${2:-$1}/release/$1.dll
    (cd "$root" && dotnet exec --runtimeconfig bindings/csharp/tests/runtimeconfig.json "$program" && mono "$program")
}

# play SOURCE ASSEMBLY FOLDER [OPTION]... builds a release's program against that assembly, and runs it with the
# libraries of that folder's build.
play() {
    rm -rf "$work"/built/{bin,obj}/Game
    build tests/released -p:Source="$1" -p:Against="$2" "${@:4}"
    cp "$work/built/bin/Game/release/Game.dll" "$work/built/bin/$3/release"
    run_tests Game "$3"
}

check_format() {
    dotnet format whitespace "$root/$1" --folder --verify-no-changes --exclude '**/obj' '**/bin'
}
