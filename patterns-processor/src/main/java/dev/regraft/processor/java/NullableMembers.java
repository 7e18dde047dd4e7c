package dev.regraft.processor.java;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;

/**
 * Finds the fields and methods in a class file whose type is marked {@code Nullable}, which javac
 * before 22 does not show (JDK-8225377). The format is that of chapter 4 of the JVM specification.
 */
final class NullableMembers {
  private static final int FIELD_TYPE = 0x13;
  private static final int RETURN_TYPE = 0x14;
  private static final int INTO_INNER_CLASS = 1;

  private final DataInputStream in;
  private final String[] texts;
  private final Set<String> found = new HashSet<>();

  private NullableMembers(byte[] classFile) throws IOException {
    in = new DataInputStream(new ByteArrayInputStream(classFile));
    in.skipNBytes(8);
    texts = new String[in.readUnsignedShort()];
  }

  /** Returns each in the form of {@link JavaTypes#signature}. */
  static Set<String> in(byte[] classFile) throws IOException {
    NullableMembers reader = new NullableMembers(classFile);
    reader.readConstants();
    reader.skipHeader();
    reader.readMembers(); // The fields.
    reader.readMembers(); // The methods.
    return reader.found;
  }

  private void readConstants() throws IOException {
    int index = 1;
    while (index < texts.length) {
      int tag = in.readUnsignedByte();
      switch (tag) {
        case 1 -> texts[index] = in.readUTF();
        case 7, 8, 16, 19, 20 -> in.skipNBytes(2);
        case 15 -> in.skipNBytes(3);
        case 5, 6 -> in.skipNBytes(8);
        default -> in.skipNBytes(4);
      }
      // A long or a double takes two places.
      index += tag == 5 || tag == 6 ? 2 : 1;
    }
  }

  private void skipHeader() throws IOException {
    in.skipNBytes(6);
    in.skipNBytes(2L * in.readUnsignedShort());
  }

  private void readMembers() throws IOException {
    for (int members = in.readUnsignedShort(); members > 0; members--) {
      in.skipNBytes(2);
      String name = text();
      String descriptor = text();
      String signature = name + descriptor.substring(0, descriptor.indexOf(')') + 1);
      for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
        boolean holdsTypeAnnotations = text().matches("Runtime(V|Inv)isibleTypeAnnotations");
        int length = in.readInt();
        if (!holdsTypeAnnotations) {
          in.skipNBytes(length);
        } else if (readTypeAnnotations()) {
          found.add(signature);
        }
      }
    }
  }

  /** Returns whether one of them makes the whole type of the member nullable. */
  private boolean readTypeAnnotations() throws IOException {
    boolean isNullable = false;
    for (int annotations = in.readUnsignedShort(); annotations > 0; annotations--) {
      int target = in.readUnsignedByte();
      // Type parameters, formal parameters, bounds and thrown types come with their position.
      in.skipNBytes(
          target == 0x01 || target == 0x16 ? 1 : target == 0x12 || target == 0x17 ? 2 : 0);
      boolean isOnWholeType = target == FIELD_TYPE || target == RETURN_TYPE;
      for (int steps = in.readUnsignedByte(); steps > 0; steps--) {
        isOnWholeType &= in.readUnsignedByte() == INTO_INNER_CLASS;
        in.skipNBytes(1);
      }
      String simpleName = readAnnotation().replaceAll("^L(.*[/$])?|;$", "");
      isNullable |= isOnWholeType && Annotations.meansNullable(simpleName);
    }
    return isNullable;
  }

  /** Returns the descriptor of its type. */
  private String readAnnotation() throws IOException {
    String type = text();
    for (int pairs = in.readUnsignedShort(); pairs > 0; pairs--) {
      in.skipNBytes(2);
      skipValue();
    }
    return type;
  }

  private void skipValue() throws IOException {
    switch (in.readUnsignedByte()) {
      case '@' -> readAnnotation();
      case 'e' -> in.skipNBytes(4);
      case '[' -> {
        for (int values = in.readUnsignedShort(); values > 0; values--) {
          skipValue();
        }
      }
      default -> in.skipNBytes(2);
    }
  }

  private String text() throws IOException {
    return texts[in.readUnsignedShort()];
  }
}
