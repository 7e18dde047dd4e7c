/** The annotations that describe an IR and its rules. */
module dev.regraft.annotations {
  exports dev.regraft.annotations;
}
