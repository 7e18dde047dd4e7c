package dev.regraft.examples.compiler.ir;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** A cell of 64 bits at every address, zero at first. No access fails, inside a block or not. */
public final class Memory {
  private final Map<Long, Long> written = new TreeMap<>();
  private long nextBlock = 4096;

  public long allocate(int size) {
    nextBlock += size;
    return nextBlock - size;
  }

  public long load(long address) {
    return written.getOrDefault(address, 0L);
  }

  /** Returns zero, which is the value of a store. */
  public long store(long address, long value) {
    written.put(address, value);
    return 0;
  }

  /** Returns the cells that were written, by address. */
  public Map<Long, Long> written() {
    return Collections.unmodifiableMap(written);
  }
}
