name: CI

on:
  push:
    branches: [main]
  pull_request:

jobs:
  linux:
    runs-on: ubuntu-latest
    container: swift:6.3-bookworm
    steps:
      - run: apt-get update -qq && apt-get install -y -qq python3-venv openssl
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  oldest-swift:
    runs-on: ubuntu-latest
    container: swift:6.0-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/swift-6.0

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: swift test
      - run: .ci/optimized
      - name: Build the libraries for the other Apple platforms
        run: |
          for platform in iOS tvOS watchOS visionOS; do
            xcodebuild build -scheme DecantLoading -destination "generic/platform=$platform"
          done
