packages:
  - packages/*
  - apps/*

engineStrict: true
savePrefix: ""
updateNotifier: false
# Its binary comes in an optional dependency, so its install script has nothing to do.
ignoredBuiltDependencies:
  - esbuild
