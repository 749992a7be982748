<!-- Results are filled by reflection, so Unity must not strip them. -->
<linker>
  <assembly fullname="Forsooth" preserve="all" ignoreIfMissing="1" />
  <assembly fullname="Assembly-CSharp" ignoreIfMissing="1">
    <namespace fullname="Forsooth" preserve="all" />
  </assembly>
</linker>
