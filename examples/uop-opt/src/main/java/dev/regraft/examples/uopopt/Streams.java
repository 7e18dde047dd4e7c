package dev.regraft.examples.uopopt;

import java.io.InputStream;
import java.io.PrintWriter;

/** The standard streams of one run. */
record Streams(InputStream in, PrintWriter out, PrintWriter err) {}
