# For a debug build that is made once: a compiler process for each module takes half the time of one
# for each few files. SwiftPM expects an object for each file, which needs the threads.
build_flags="-debug-info-format none -Xswiftc -warnings-as-errors
  -Xswiftc -wmo -Xswiftc -num-threads -Xswiftc 2"
