# NOT YET RUN. This has only been checked with actionlint; see docs/installing.md.
name: Build, test and package

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12 # The golden files were made there.
    steps:
      - uses: actions/checkout@v5
      - name: Build, test and lint
        run: .ci/run
      - name: Package
        run: SCARP_PRESET=ci ./run package
      - name: Bake with the packaged program
        run: |
          apt-get install -y ./build/ci/packages/scarp_*.deb
          scarp-cli bake example -o build/rocks.json
      - uses: actions/upload-artifact@v6
        with:
          name: scarp-linux
          path: build/ci/packages/scarp*
          if-no-files-found: error

  vcpkg:
    name: ${{ matrix.preset }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - {preset: windows, runner: windows-2022}
          - {preset: macos, runner: macos-15}
    runs-on: ${{ matrix.runner }}
    env:
      PRESET: ${{ matrix.preset }}
      VCPKG_ROOT: ${{ github.workspace }}/vcpkg
      VCPKG_BINARY_SOURCES: clear;files,${{ github.workspace }}/vcpkg-cache,readwrite
    steps:
      - uses: actions/checkout@v5
      - name: Read vcpkg's baseline
        id: baseline
        shell: bash
        run: echo "commit=$(jq -j '."builtin-baseline"' vcpkg.json)" >>"$GITHUB_OUTPUT"
      - uses: actions/checkout@v5
        with:
          repository: microsoft/vcpkg
          ref: ${{ steps.baseline.outputs.commit }}
          path: vcpkg
          fetch-depth: 0

      - name: Set up Visual Studio's compiler
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $before = Get-ChildItem env: | ForEach-Object { "$($_.Name)=$($_.Value)" }
          $studio = vswhere -latest -property installationPath
          # Its own vcpkg must not replace the one above.
          cmd /c "`"$studio\VC\Auxiliary\Build\vcvars64.bat`" >nul && set" |
            Where-Object { $_ -match '^\w+=' -and $_ -notin $before -and $_ -notlike 'VCPKG_ROOT=*' } |
            Add-Content $env:GITHUB_ENV
      - name: Install the tools that vcpkg's ports build with
        if: runner.os == 'macOS'
        run: brew install autoconf autoconf-archive automake libtool

      - uses: actions/cache/restore@v5
        with:
          path: vcpkg-cache
          key: vcpkg-${{ matrix.preset }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: vcpkg-${{ matrix.preset }}-
      - name: Configure, which builds the libraries
        timeout-minutes: 300
        run: >
          cmake --preset ${{ matrix.preset }} -DSCARP_TESTS=ON -DVCPKG_MANIFEST_FEATURES=tests
          -DVCPKG_INSTALL_OPTIONS=--clean-after-build
      # After a failure too, so that the next run starts from the libraries that were finished.
      - uses: actions/cache/save@v5
        if: ${{ !cancelled() }}
        with:
          path: vcpkg-cache
          key: vcpkg-${{ matrix.preset }}-${{ github.run_id }}-${{ github.run_attempt }}

      - name: Build
        run: cmake --build --preset ${{ matrix.preset }} --target programs test_core
      - name: Package
        run: cpack --config build/${{ matrix.preset }}/CPackConfig.cmake
      - name: Bake with the packaged program
        shell: bash
        run: |
          cd "build/$PRESET"
          if [[ $PRESET == windows ]]; then
            7z x packages/*.zip -ozip
            mv zip/* unpacked
            unpacked/bin/scarp-cli.exe bake example -o rocks.json
          else
            hdiutil attach packages/*.dmg -mountpoint unpacked
            unpacked/scarp.app/Contents/MacOS/scarp-cli bake example -o rocks.json
          fi
      - uses: actions/upload-artifact@v6
        with:
          name: scarp-${{ matrix.preset }}
          path: build/${{ matrix.preset }}/packages/scarp*
          if-no-files-found: error
      - name: Test
        run: ctest --preset ${{ matrix.preset }}
