<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-scarp-project">
    <comment>Scarp project</comment>
    <comment xml:lang="zh_CN">Scarp 项目</comment>
    <sub-class-of type="application/json"/>
    <icon name="scarp"/>
    <glob pattern="*.scarp"/>
  </mime-type>
  <mime-type type="application/x-scarp-terrain">
    <comment>Terrain for Scarp</comment>
    <comment xml:lang="zh_CN">用于 Scarp 的地形</comment>
    <sub-class-of type="application/json"/>
    <icon name="scarp"/>
    <glob pattern="*.scarpterrain"/>
  </mime-type>
</mime-info>
