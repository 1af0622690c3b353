#for part in ("rules", "ladder", "scores", "cards") {
  pagebreak(weak: true)
  include part + ".typ"
}
