// The pack has only the root locale's way to write numbers, which English and Korean share.
import { STRING, slashed } from "../classfile/descriptors";
import { call, construct } from "../vm/objects";
import { lack } from "../vm/stops";
import { fromJava } from "../vm/strings";
import type { JavaObject } from "../vm/values";
import type { Natives } from "./registry";

const LIKE_THE_ROOT = ["", "en", "en_US", "ko", "ko_KR"];
let adapter: JavaObject | undefined;

const rootAdapter = (): JavaObject =>
  (adapter ??= construct("sun/util/locale/provider/FallbackLocaleProviderAdapter"));

function adapterFor(_: unknown, locale: JavaObject): JavaObject {
  const name = fromJava(call(locale, `toString()${STRING}`) as JavaObject);
  if (!LIKE_THE_ROOT.includes(name)) lack(`Locale ${name}`);
  return rootAdapter();
}

export const locales: Natives = {
  "sun/util/locale/provider/LocaleProviderAdapter": {
    getAdapter: adapterFor,
    forType: rootAdapter,
  },
  "sun/util/resources/LocaleData": {
    getNumberFormatData: () => construct("sun/text/resources/cldr/FormatData"),
    getBundle: () => lack("Locale"),
  },
  "java/util/ResourceBundle": {
    getBundle(string: JavaObject) {
      const name = fromJava(string);
      return name.startsWith("com.sun.tools.javac.") ? construct(slashed(name)) : lack(name);
    },
  },
};
