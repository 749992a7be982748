<!-- Results are filled by reflection, so Unity must not strip them. -->
<linker>
  <assembly fullname="Forsooth" preserve="all" ignoreIfMissing="1" />
  <assembly fullname="Assembly-CSharp" ignoreIfMissing="1">
    <namespace fullname="Forsooth" preserve="all" />
  </assembly>
  <!-- A dictionary of any kind is read through its entries' Key and Value. -->
  <assembly fullname="mscorlib" ignoreIfMissing="1">
    <type fullname="System.Collections.Generic.KeyValuePair`2" preserve="all" />
  </assembly>
</linker>
