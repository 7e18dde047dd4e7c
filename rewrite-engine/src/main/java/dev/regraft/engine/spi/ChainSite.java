package dev.regraft.engine.spi;

/** One chain pattern in a rule, as far as the engine needs it to index long chains. */
public abstract class ChainSite<N> {
  /** Receives the ways in which a term could serve. */
  public interface Roles {
    /** Notes that the term could match {@code element}, with this hash of the shared names. */
    void add(int element, int key);
  }

  private final boolean open;
  private final int[] groups;

  /**
   * Describes a chain pattern.
   *
   * @param open whether the chain may have further terms
   * @param groups for each element, the first element whose key it must share
   */
  protected ChainSite(boolean open, int... groups) {
    this.open = open;
    this.groups = groups.clone();
  }

  /** Returns whether the chain may have more terms than the pattern has elements. */
  public final boolean isOpen() {
    return open;
  }

  /** Returns the number of elements. */
  public final int size() {
    return groups.length;
  }

  /** Returns the group of an element. */
  public final int group(int element) {
    return groups[element];
  }

  /** Reports every element that {@code term} could match. It may report too many. */
  public abstract void classify(N term, Match<N> match, Roles roles) throws Exception;
}
