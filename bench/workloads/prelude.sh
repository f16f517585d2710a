# Sourced before every recipe: the defaults that a recipe may override, and its helpers.
PACKAGE='' APT='' CASES='' FORMS='' CPPFLAGS='' LIBS=''

prepare() { :; }

# For a program with a build system of its own: `make CC="$REPLAY record"`, then `$REPLAY build NAME`.
REPLAY=$(dirname "${BASH_SOURCE[0]}")/replay

# Writes this machine's package sources to the folder $1, as sources of source packages.
copy_apt_sources() {
  local file
  for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
    [ -f "$file" ] || continue
    sed -E 's/^deb /deb-src /; s/^Types: .*/Types: deb-src/' "$file" >"$1/${file##*/}"
  done
}

# Checks for the binary packages in $APT, and unpacks Debian's source package $PACKAGE to $SRC.
fetch_source() {
  local package
  for package in $APT ${PACKAGE:+dpkg-dev}; do
    dpkg -s "$package" >/dev/null 2>&1 || { echo "install the Debian package $package" >&2 && return 1; }
  done
  [ -n "$PACKAGE" ] || return 0
  local apt=$CACHE/apt
  local options=(-qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$apt/parts"
    -o Dir::State::Lists="$apt/lists" -o Dir::Cache="$apt" -o APT::Sandbox::User=root)
  if [ ! -e "$apt/ready" ]; then
    mkdir -p "$apt/parts" "$apt/lists/partial"
    copy_apt_sources "$apt/parts"
    apt-get "${options[@]}" update
    touch "$apt/ready"
  fi
  apt-get "${options[@]}" source --download-only "$PACKAGE"
  rm -rf "$SRC"
  dpkg-source --no-check -x ./*.dsc "$SRC"
}

# program FILE...: compiles each file to an object of its own here, and links ./prog.
# shellcheck disable=SC2086 # FLAGS, CPPFLAGS and LIBS hold several words
program() {
  local file object compiler linker=$CC objects=()
  for file; do
    object=${#objects[@]}-$(basename "${file%.*}").o
    case $file in
      *.c) compiler=$CC ;;
      *) compiler=$CXX linker=$CXX ;;
    esac
    $compiler $FLAGS $CPPFLAGS -c "$file" -o "$object"
    objects+=("$object")
  done
  $linker $FLAGS "${objects[@]}" $LIBS -o prog
}
