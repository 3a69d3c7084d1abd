# Shared by the scripts that need Debian 13, whose Swift is 6.0.3: the compiler of Xcode 16.2.
# It keeps a Debian root of about 3 GB in a folder, and runs commands inside it.

root=${DECANT_DEBIAN_ROOT:-/var/cache/decant/trixie}
if [ -n "${DECANT_SHARED:-}" ]; then DECANT_SHARED=$(cd "$DECANT_SHARED" && pwd); fi

# Prints why this machine cannot have such a root, or nothing if it can.
obstacle() {
  if [ "$(uname -s)" != Linux ]; then
    echo "it needs Linux"
  elif [ "$(id -u)" != 0 ]; then
    echo "it needs root, for chroot"
  elif ! unshare --mount true 2>/dev/null; then
    echo "it needs to mount, which a container may only do with CAP_SYS_ADMIN"
  elif ! command -v debootstrap >/dev/null && ! command -v apt-get >/dev/null; then
    echo "it needs debootstrap"
  fi
}

# Runs a command in the root, in this checkout. The mounts are private, and end with the command.
inside() {
  unshare --mount sh -ec '
    root=$1 && shift
    mount -t proc proc "$root/proc"
    mount --rbind /dev "$root/dev"
    for folder in "$PWD" ${DECANT_SHARED:+"$DECANT_SHARED"}; do
      mkdir -p "$root$folder"
      mount --bind "$folder" "$root$folder"
    done
    exec chroot "$root" /usr/bin/env -C "$PWD" PATH=/usr/sbin:/usr/bin HOME=/root TMPDIR=/tmp \
      LC_ALL=C.UTF-8 "$@"
  ' sh "$root" "$@"
}

# Runs a command while no other checkout changes the root.
exclusively() {
  mkdir -p "$(dirname "$root")"
  (flock 9 && "$@") 9>"$root.lock"
}

# Installs the packages that the root lacks.
install_inside() {
  # `dpkg -s` would also accept a package whose installation was interrupted.
  installed=$(inside dpkg -s "$@" 2>/dev/null | grep -c '^Status: install ok installed' || true)
  [ "$installed" -eq $# ] && return
  inside dpkg --configure -a >/dev/null
  inside apt-get update -qq
  inside env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    -o Dpkg::Options::=--force-unsafe-io "$@" >/dev/null
}

prepare_root() {
  if [ ! -e "$root/etc/debian_version" ]; then
    echo "Installing Debian 13 with Swift 6.0.3 in $root"
    if ! command -v debootstrap >/dev/null; then
      apt-get update -qq
      DEBIAN_FRONTEND=noninteractive apt-get install -y -qq -o DPkg::Lock::Timeout=600 debootstrap \
        >/dev/null
    fi
    # It gets its name when it is whole, so an interrupted attempt does no harm.
    rm -rf --one-file-system "$root.partial"
    unshare --mount debootstrap --variant=minbase trixie "$root.partial" >/dev/null
    mv -T "$root.partial" "$root"
  fi
  cp /etc/hosts /etc/resolv.conf "$root/etc/"
  install_inside swiftlang swiftlang-dev libc6-dev libstdc++-14-dev git curl openssl tzdata
}
