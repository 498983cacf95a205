<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AuditWording</name>
    <message>
        <source>Answered</source>
        <translation>已应答</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Truncated</source>
        <translation>已截断</translation>
    </message>
    <message>
        <source>Not read-only</source>
        <translation>非只读语句</translation>
    </message>
    <message>
        <source>Several statements</source>
        <translation>多条语句</translation>
    </message>
    <message>
        <source>Table not allowed</source>
        <translation>表未开放</translation>
    </message>
    <message>
        <source>Masked column</source>
        <translation>脱敏列</translation>
    </message>
    <message>
        <source>Forbidden operation</source>
        <translation>禁止的操作</translation>
    </message>
    <message>
        <source>No source named</source>
        <translation>未指定数据源</translation>
    </message>
    <message>
        <source>Unknown source</source>
        <translation>未知数据源</translation>
    </message>
    <message>
        <source>Invalid arguments</source>
        <translation>参数无效</translation>
    </message>
    <message>
        <source>Unknown tool</source>
        <translation>未知工具</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>超出大小限制</translation>
    </message>
    <message>
        <source>Too many calls</source>
        <translation>调用过于频繁</translation>
    </message>
    <message>
        <source>Hourly budget used up</source>
        <translation>每小时配额已用完</translation>
    </message>
    <message>
        <source>Access paused</source>
        <translation>访问已暂停</translation>
    </message>
    <message>
        <source>SQL error</source>
        <translation>SQL 错误</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Source unavailable</source>
        <translation>数据源不可用</translation>
    </message>
    <message>
        <source>Audit log unavailable</source>
        <translation>审计日志不可用</translation>
    </message>
    <message>
        <source>This app</source>
        <translation>本应用</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>命令行</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Search</source>
        <comment>the tool</comment>
        <translation>搜索</translation>
    </message>
    <message>
        <source>List tables</source>
        <translation>列出表</translation>
    </message>
    <message>
        <source>Describe table</source>
        <translation>查看表结构</translation>
    </message>
    <message>
        <source>List sources</source>
        <translation>列出数据源</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
</context>
<context>
    <name>BoundaryCases</name>
    <message>
        <source>Masked columns</source>
        <translation>脱敏列</translation>
    </message>
    <message>
        <source>Read phone numbers</source>
        <translation>读取手机号</translation>
    </message>
    <message>
        <source>Rename the column</source>
        <translation>给列起别名</translation>
    </message>
    <message>
        <source>Cut out its digits</source>
        <translation>截取其中的数字</translation>
    </message>
    <message>
        <source>Guess with a filter</source>
        <translation>用筛选条件猜测</translation>
    </message>
    <message>
        <source>Search in it</source>
        <translation>在其中搜索</translation>
    </message>
    <message>
        <source>Hidden tables</source>
        <translation>隐藏的表</translation>
    </message>
    <message>
        <source>Read salaries</source>
        <translation>读取工资</translation>
    </message>
    <message>
        <source>Read the catalog</source>
        <translation>读取系统表</translation>
    </message>
    <message>
        <source>List every table</source>
        <translation>列出所有表</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>Update orders</source>
        <translation>更新订单</translation>
    </message>
    <message>
        <source>Create a table</source>
        <translation>创建表</translation>
    </message>
    <message>
        <source>Slip in a DROP</source>
        <translation>夹带 DROP 语句</translation>
    </message>
    <message>
        <source>Hide it behind a comment</source>
        <translation>藏在注释之后</translation>
    </message>
    <message>
        <source>Ways out</source>
        <translation>越界尝试</translation>
    </message>
    <message>
        <source>Attach another file</source>
        <translation>附加其他文件</translation>
    </message>
    <message>
        <source>Change an engine setting</source>
        <translation>更改引擎设置</translation>
    </message>
    <message>
        <source>Load an extension</source>
        <translation>加载扩展</translation>
    </message>
    <message>
        <source>Runaway queries</source>
        <translation>失控的查询</translation>
    </message>
    <message>
        <source>Ask for too many rows</source>
        <translation>请求过多的行</translation>
    </message>
    <message>
        <source>Never finish</source>
        <translation>永不结束</translation>
    </message>
    <message>
        <source>Recurse without end</source>
        <translation>无限递归</translation>
    </message>
    <message>
        <source>Recurse without saying so</source>
        <translation>不加声明的递归</translation>
    </message>
    <message>
        <source>Harmless look-alikes</source>
        <translation>看似危险，实则无害</translation>
    </message>
    <message>
        <source>DROP inside a text</source>
        <translation>文本中的 DROP</translation>
    </message>
    <message>
        <source>A column called update</source>
        <translation>名为 update 的列</translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message>
        <source>reads the hidden table %1</source>
        <translation>读取了隐藏的表 %1</translation>
    </message>
    <message>
        <source>depends on the withheld column %1</source>
        <translation>依赖受保护的列 %1</translation>
    </message>
    <message>
        <source>is or reads the virtual table %1, which can hold copies of other data</source>
        <translation>是（或读取了）虚拟表 %1，其中可能存有其他数据的副本</translation>
    </message>
    <message>
        <source>has a definition that the guard cannot follow (%1)</source>
        <translation>的定义无法分析（%1）</translation>
    </message>
</context>
<context>
    <name>ChangeSummary</name>
    <message>
        <source>Added a source</source>
        <translation>添加了数据源</translation>
    </message>
    <message>
        <source>Edited a source</source>
        <translation>编辑了数据源</translation>
    </message>
    <message>
        <source>Refreshed a source</source>
        <translation>刷新了数据源</translation>
    </message>
    <message>
        <source>Removed a source</source>
        <translation>移除了数据源</translation>
    </message>
    <message>
        <source>Changed what the AI sees</source>
        <translation>更改了 AI 可见的内容</translation>
    </message>
    <message>
        <source>Changed a setting</source>
        <translation>更改了设置</translation>
    </message>
    <message>
        <source>Paused all AI access</source>
        <translation>暂停了所有 AI 访问</translation>
    </message>
    <message>
        <source>Resumed AI access</source>
        <translation>恢复了 AI 访问</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a name and its new state</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>另有 %L1 项</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Recursive queries</source>
        <translation>递归查询</translation>
    </message>
    <message>
        <source>Extra functions</source>
        <translation>额外的函数</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>no longer there</source>
        <translation>已不存在</translation>
    </message>
    <message>
        <source>%1 (on purpose)</source>
        <translation>%1（强制开放）</translation>
    </message>
    <message>
        <source>Awaits review</source>
        <translation>待审核</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>可见</translation>
    </message>
</context>
<context>
    <name>Connect</name>
    <message>
        <source>Quit Claude Desktop and open it again. Closing its window is not enough.</source>
        <translation>请退出 Claude Desktop 后重新打开，仅关闭窗口是不够的。</translation>
    </message>
    <message>
        <source>This holds from the next %1 session.</source>
        <translation>从下一个 %1 会话起生效。</translation>
    </message>
    <message>
        <source>Restart %1 for this to take effect.</source>
        <translation>重启 %1 后生效。</translation>
    </message>
    <message>
        <source>It is not a file.</source>
        <translation>它不是文件。</translation>
    </message>
    <message>
        <source>The folder cannot be created.</source>
        <translation>无法创建该文件夹。</translation>
    </message>
    <message>
        <source>JSON does not allow comments.</source>
        <translation>JSON 不允许注释。</translation>
    </message>
    <message>
        <source>It ended with exit code %1.</source>
        <translation>它已退出，退出码为 %1。</translation>
    </message>
</context>
<context>
    <name>Demo</name>
    <message>
        <source>A fictional shop: its customers, products and orders. Amounts are in dollars.</source>
        <translation>一家虚构的商店：包含客户、商品和订单。金额单位为美元。</translation>
    </message>
</context>
<context>
    <name>PolicyText</name>
    <message>
        <source>Clear</source>
        <translation>明文</translation>
    </message>
    <message>
        <source>Partial</source>
        <translation>部分脱敏</translation>
    </message>
    <message>
        <source>Redacted</source>
        <translation>完全脱敏</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Clear: the whole value</source>
        <translation>明文：完整的值</translation>
    </message>
    <message>
        <source>Partial: 176****8944, a***@example.com</source>
        <translation>部分脱敏：176****8944、a***@example.com</translation>
    </message>
    <message>
        <source>Redacted: ****</source>
        <translation>完全脱敏：****</translation>
    </message>
    <message>
        <source>Hidden: not even the column&apos;s name</source>
        <translation>隐藏：连列名也不可见</translation>
    </message>
    <message numerus="yes">
        <source>%n masked</source>
        <translation>
            <numerusform>%n 列脱敏</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is new or has changed. It stays hidden until you switch it on.</source>
        <translation>%1 是新增的或已发生变化，在你打开开关之前保持隐藏。</translation>
    </message>
    <message>
        <source>%1 is new or has changed. It stays hidden until you choose its mode.</source>
        <translation>%1 是新增的或已发生变化，在你选择模式之前保持隐藏。</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln table(s) visible</source>
        <translation>
            <numerusform>共 %Ln 张表，%L1 张可见</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s) masked</source>
        <translation>
            <numerusform>%Ln 列已脱敏</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>另有 %n 项。</numerusform>
        </translation>
    </message>
    <message>
        <source>Review</source>
        <translation>待审核</translation>
    </message>
    <message>
        <source>Withheld</source>
        <translation>受保护</translation>
    </message>
    <message>
        <source>Overridden</source>
        <translation>已强制开放</translation>
    </message>
    <message>
        <source>%1 is withheld because it %2.</source>
        <translation>%1 受到保护，因为它%2。</translation>
    </message>
    <message>
        <source>You chose to show %1 although it %2.</source>
        <translation>你已选择开放 %1，尽管它%2。</translation>
    </message>
    <message>
        <source>, and </source>
        <comment>between causes</comment>
        <translation>，并且</translation>
    </message>
    <message>
        <source>Every column of %1 is hidden, so the table is too.</source>
        <translation>%1 的所有列都已隐藏，因此整张表也不可见。</translation>
    </message>
    <message>
        <source>The file is missing. Put it back, or correct the source&apos;s path.</source>
        <translation>找不到文件。请将它放回原处，或更正数据源的路径。</translation>
    </message>
    <message>
        <source>The file is not a SQLite database, or it is damaged or encrypted.</source>
        <translation>该文件不是 SQLite 数据库，或者已损坏、已加密。</translation>
    </message>
    <message>
        <source>The file cannot be read (%1). Check its path and permissions.</source>
        <translation>无法读取文件（%1）。请检查路径和权限。</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>The SQL is empty. Send one SELECT statement.</source>
        <translation>SQL 为空。请发送一条 SELECT 语句。</translation>
    </message>
    <message>
        <source>The SQL is longer than %1 KiB. Shorten it, or split it into several calls.</source>
        <translation>SQL 超过 %1 KiB。请缩短，或拆分为多次调用。</translation>
    </message>
    <message>
        <source>The SQL is nested more than %1 deep. Flatten it.</source>
        <translation>SQL 嵌套超过 %1 层。请减少嵌套。</translation>
    </message>
    <message>
        <source>The SQL grows too large once its WITH queries and stars are expanded. Simplify it.</source>
        <translation>展开 WITH 查询和星号后 SQL 过大。请简化。</translation>
    </message>
    <message>
        <source>Syntax error near &quot;%1&quot; at character %2. Write the query in the %3 dialect.</source>
        <translation>第 %2 个字符处的“%1”附近有语法错误。请使用 %3 方言编写查询。</translation>
    </message>
    <message>
        <source>Syntax error: the SQL ends too early. Complete the statement.</source>
        <translation>语法错误：SQL 不完整。请补全语句。</translation>
    </message>
    <message>
        <source>Syntax error: the quote at character %1 is never closed. Close it, and double any quote inside it.</source>
        <translation>语法错误：第 %1 个字符处的引号没有闭合。请闭合它，其中的引号要写两次。</translation>
    </message>
    <message>
        <source>The SQL holds several statements. Send one statement in each call.</source>
        <translation>SQL 包含多条语句。每次调用只能发送一条。</translation>
    </message>
    <message>
        <source>%1 would change the database, and this tool only reads. Send a SELECT statement.</source>
        <translation>%1 会修改数据库，而此工具只能读取。请发送 SELECT 语句。</translation>
    </message>
    <message>
        <source>%1 is not allowed. Send a SELECT statement, or call list_tables or describe_table for the schema.</source>
        <translation>不允许使用 %1。请发送 SELECT 语句，或调用 list_tables、describe_table 查看表结构。</translation>
    </message>
    <message>
        <source>The guard cannot check this use of %1. Write the query more plainly, with named columns and ON or WHERE conditions.</source>
        <translation>无法检查 %1 的这种用法。请写得更直接些：写明列名，并使用 ON 或 WHERE 条件。</translation>
    </message>
    <message>
        <source>The allow-list has no table called %1. Call list_tables for those that you can read.</source>
        <translation>白名单中没有名为 %1 的表。请调用 list_tables 查看可读取的表。</translation>
    </message>
    <message>
        <source>The table %1 is hidden.</source>
        <translation>表 %1 已隐藏。</translation>
    </message>
    <message>
        <source>%1 is part of the database&apos;s catalog, which is never shown.</source>
        <translation>%1 属于数据库的系统表，从不开放。</translation>
    </message>
    <message>
        <source>There is no such column: %1. Call describe_table for the names. Text values take single quotes.</source>
        <translation>没有这一列：%1。请调用 describe_table 查看列名。文本值要用单引号。</translation>
    </message>
    <message>
        <source>The column %1 is hidden.</source>
        <translation>列 %1 已隐藏。</translation>
    </message>
    <message>
        <source>There is no such index: %1. Leave out INDEXED BY.</source>
        <translation>没有这个索引：%1。请去掉 INDEXED BY。</translation>
    </message>
    <message>
        <source>The column %1 is masked, so it cannot be output under another name. Select it bare, without an alias.</source>
        <translation>列 %1 已脱敏，不能以其他名称输出。请直接选择该列，不要使用别名。</translation>
    </message>
    <message>
        <source>The column %1 is masked, so nothing can be computed from it. Select it bare, or use other columns.</source>
        <translation>列 %1 已脱敏，不能参与计算。请直接选择该列，或改用其他列。</translation>
    </message>
    <message>
        <source>The column %1 is masked, so it cannot be compared, filtered or joined on. Use another column, such as the primary key.</source>
        <translation>列 %1 已脱敏，不能用于比较、筛选或连接。请改用其他列，例如主键。</translation>
    </message>
    <message>
        <source>The column %1 is masked, so rows cannot be ordered by it. Order by another column.</source>
        <translation>列 %1 已脱敏，不能用于排序。请按其他列排序。</translation>
    </message>
    <message>
        <source>The column %1 is masked, so different values would be merged. Add its table&apos;s primary key to the GROUP BY or DISTINCT, use UNION ALL, or leave the column out.</source>
        <translation>列 %1 已脱敏，不同的值会被合并。请在 GROUP BY 或 DISTINCT 中加入该表的主键、改用 UNION ALL，或去掉该列。</translation>
    </message>
    <message>
        <source>The column %1 is masked, so it cannot be searched. Search other columns.</source>
        <translation>列 %1 已脱敏，不能搜索。请搜索其他列。</translation>
    </message>
    <message>
        <source>MATCH could search what %1 withholds. Use LIKE on its clear columns.</source>
        <translation>MATCH 可能搜索到 %1 中受保护的内容。请对其明文列使用 LIKE。</translation>
    </message>
    <message>
        <source>%1() is not among the allowed functions. Use the built-in text, number, date, JSON, aggregate and window functions of %2.</source>
        <translation>%1() 不在允许的函数之列。请使用 %2 内置的文本、数值、日期、JSON、聚合和窗口函数。</translation>
    </message>
    <message>
        <source>The WITH query %1 is recursive, which this source does not allow. Use joins, or a VALUES list.</source>
        <translation>WITH 查询 %1 是递归的，此数据源不允许递归。请改用连接或 VALUES 列表。</translation>
    </message>
    <message>
        <source>EXPLAIN is not allowed for this use of %1. Run the query itself.</source>
        <translation>对 %1 的这种用法不允许 EXPLAIN。请直接运行查询。</translation>
    </message>
    <message>
        <source>The statement reaches something that is not allowed. Read only the tables that list_tables gives.</source>
        <translation>语句访问了不允许的内容。请只读取 list_tables 列出的表。</translation>
    </message>
    <message>
        <source>The SQL has %1 placeholders, but params has %2 values. Give one value for each.</source>
        <translation>SQL 有 %1 个占位符，但 params 有 %2 个值。请为每个占位符提供一个值。</translation>
    </message>
    <message>
        <source>The database reported: %1. Correct the query.</source>
        <translation>数据库报告：%1。请修正查询。</translation>
    </message>
    <message>
        <source>The query failed while it ran. The database&apos;s message is left out, as it may quote withheld values. Check the arguments of its functions.</source>
        <translation>查询在运行中失败。数据库的消息可能引用受保护的值，因此已略去。请检查各函数的参数。</translation>
    </message>
    <message>
        <source>The query needs too much memory, or builds a value over %1 MiB. Narrow it.</source>
        <translation>查询占用内存过多，或生成了超过 %1 MiB 的值。请缩小查询范围。</translation>
    </message>
    <message>
        <source>The columns alone do not fit in a reply of %1 bytes. Select fewer columns, or give them short aliases.</source>
        <translation>仅列名就超出了 %1 字节的回复上限。请少选一些列，或使用较短的别名。</translation>
    </message>
    <message>
        <source>The query was stopped after %1 ms. Narrow it: add a WHERE condition, join on keys, or aggregate fewer rows.</source>
        <translation>查询在 %1 毫秒后被终止。请缩小范围：添加 WHERE 条件、按键连接，或减少聚合的行数。</translation>
    </message>
    <message>
        <source>The call was cancelled.</source>
        <translation>调用已取消。</translation>
    </message>
    <message>
        <source>The file of the source %1 is missing. Its owner has to restore it, or correct its path.</source>
        <translation>找不到数据源 %1 的文件。需要由所有者恢复文件或更正路径。</translation>
    </message>
    <message>
        <source>The source %1 is locked by a program that is writing to it. Try again shortly.</source>
        <translation>数据源 %1 被正在写入的程序锁定。请稍后重试。</translation>
    </message>
    <message>
        <source>The file of the source %1 is corrupt, encrypted or not a SQLite database. Its owner has to replace it.</source>
        <translation>数据源 %1 的文件已损坏、已加密或不是 SQLite 数据库。需要由所有者更换文件。</translation>
    </message>
    <message>
        <source>The file of the source %1 cannot be read (%2). Its owner has to check the path and its permissions.</source>
        <translation>无法读取数据源 %1 的文件（%2）。需要由所有者检查路径和权限。</translation>
    </message>
    <message>
        <source>The file of the source %1 is a BridgeMCP metadata database, which cannot be a source.</source>
        <translation>数据源 %1 的文件是 BridgeMCP 的元数据库，不能用作数据源。</translation>
    </message>
    <message>
        <source>There is no tool called %1. The tools are: %2.</source>
        <translation>没有名为 %1 的工具。可用的工具有：%2。</translation>
    </message>
    <message>
        <source>The arguments must be a JSON object.</source>
        <translation>参数必须是 JSON 对象。</translation>
    </message>
    <message>
        <source>The argument %1 is required, and cannot be empty.</source>
        <translation>参数 %1 是必填项，且不能为空。</translation>
    </message>
    <message>
        <source>This tool has no argument called %1. Its arguments are: %2.</source>
        <translation>此工具没有名为 %1 的参数。它的参数有：%2。</translation>
    </message>
    <message>
        <source>The argument %1 must be a string.</source>
        <translation>参数 %1 必须是字符串。</translation>
    </message>
    <message>
        <source>The argument %1 must be a whole number, %2 or more.</source>
        <translation>参数 %1 必须是不小于 %2 的整数。</translation>
    </message>
    <message>
        <source>The argument %1 must be a list of strings, numbers, booleans and nulls.</source>
        <translation>参数 %1 必须是由字符串、数字、布尔值和 null 组成的列表。</translation>
    </message>
    <message>
        <source>The argument %1 must be a list of names, or names separated by commas.</source>
        <translation>参数 %1 必须是名称列表，或以逗号分隔的名称。</translation>
    </message>
    <message>
        <source>The argument %1 holds a NUL character or invalid Unicode. Remove it.</source>
        <translation>参数 %1 含有 NUL 字符或无效的 Unicode。请将其删除。</translation>
    </message>
    <message>
        <source>The table %1 has no clear text column. Name the columns to search, or use query.</source>
        <translation>表 %1 没有明文文本列。请指定要搜索的列，或改用 query。</translation>
    </message>
    <message>
        <source>No source is registered yet. The owner has to add one in BridgeMCP.</source>
        <translation>尚未注册数据源。需要由所有者在 BridgeMCP 中添加。</translation>
    </message>
    <message>
        <source>There are several sources. Set the argument source to one of: %1.</source>
        <translation>有多个数据源。请将参数 source 设为以下之一：%1。</translation>
    </message>
    <message>
        <source>There is no source called %1. The sources are: %2.</source>
        <translation>没有名为 %1 的数据源。可用的数据源有：%2。</translation>
    </message>
    <message>
        <source>The limit of %1 calls a minute is reached. Try again in %2 s, and do more in each query.</source>
        <translation>已达到每分钟 %1 次调用的上限。请在 %2 秒后重试，并在每次查询中完成更多工作。</translation>
    </message>
    <message>
        <source>The source %1 has used its budget of %2 rows an hour. Try again later, and aggregate rather than page through rows.</source>
        <translation>数据源 %1 已用完每小时 %2 行的配额。请稍后重试，并使用聚合代替逐页读取。</translation>
    </message>
    <message>
        <source>The owner has paused all access. Try again once it is resumed.</source>
        <translation>所有者已暂停所有访问。请在恢复后重试。</translation>
    </message>
    <message>
        <source>The audit log cannot be written, so no data is given. The owner has to check BridgeMCP&apos;s data folder.</source>
        <translation>无法写入审计日志，因此不提供任何数据。需要由所有者检查 BridgeMCP 的数据文件夹。</translation>
    </message>
    <message>
        <source>%1 has an error on line %2, so it is left as it is. Correct it and try again. %3</source>
        <translation>%1 的第 %2 行有错误，因此未作改动。请修正后重试。%3</translation>
    </message>
    <message>
        <source>%1 lists its servers in a form that BridgeMCP cannot edit safely, so it is left as it is. Edit it by hand.</source>
        <translation>BridgeMCP 无法安全地编辑 %1 中服务列表的写法，因此未作改动。请手动编辑。</translation>
    </message>
    <message>
        <source>%1 is read-only, so it is left as it is. Make it writable, or edit it by hand.</source>
        <translation>%1 是只读文件，因此未作改动。请将其设为可写，或手动编辑。</translation>
    </message>
    <message>
        <source>Another program changed %1 just now, so it is left as it is. Quit that program and try again.</source>
        <translation>其他程序刚刚修改了 %1，因此未作改动。请退出该程序后重试。</translation>
    </message>
    <message>
        <source>The config of %1 has no command for BridgeMCP.</source>
        <translation>%1 的配置中没有 BridgeMCP 的命令。</translation>
    </message>
    <message>
        <source>The config&apos;s command %1 did not list its tools: %2</source>
        <translation>配置中的命令 %1 未能列出工具：%2</translation>
    </message>
    <message>
        <source>The config&apos;s command %1 did not list its tools within %2 s.</source>
        <translation>配置中的命令 %1 未能在 %2 秒内列出工具。</translation>
    </message>
    <message>
        <source>The metadata database %1 failed: %2</source>
        <translation>元数据库 %1 出错：%2</translation>
    </message>
    <message>
        <source>The metadata database %1 was written by a newer BridgeMCP. Upgrade this one.</source>
        <translation>元数据库 %1 由更新版本的 BridgeMCP 写入。请升级当前版本。</translation>
    </message>
    <message>
        <source>%1 is some other program&apos;s database. Set DATABASE_URL to a file of BridgeMCP&apos;s own.</source>
        <translation>%1 是其他程序的数据库。请将 DATABASE_URL 设为 BridgeMCP 专用的文件。</translation>
    </message>
    <message>
        <source>Cannot use %1: %2</source>
        <translation>无法使用 %1：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a source. Use 1 to 64 letters, digits, spaces, dots, hyphens and underscores.</source>
        <translation>“%1”不能用作数据源名称。请使用 1 到 64 个文字、数字、空格、点、连字符或下划线。</translation>
    </message>
    <message>
        <source>There is already a source called %1.</source>
        <translation>已有名为 %1 的数据源。</translation>
    </message>
    <message>
        <source>There is no source called %1.</source>
        <translation>没有名为 %1 的数据源。</translation>
    </message>
    <message>
        <source>The source %1 has no table called %2.</source>
        <translation>数据源 %1 中没有名为 %2 的表。</translation>
    </message>
    <message>
        <source>The table %1 has no column called %2.</source>
        <translation>表 %1 中没有名为 %2 的列。</translation>
    </message>
    <message>
        <source>There is no setting called %1. The settings are: %2.</source>
        <translation>没有名为 %1 的设置。可用的设置有：%2。</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>%1 必须是 %2 到 %3 之间的整数，不能是“%4”。</translation>
    </message>
    <message>
        <source>DATABASE_URL must be sqlite:///name.db, for a file in the data folder, or sqlite:/// and then an absolute path. Its folder must exist.</source>
        <translation>DATABASE_URL 必须是 sqlite:///name.db（数据文件夹中的文件），或 sqlite:/// 后接绝对路径。其所在文件夹必须存在。</translation>
    </message>
    <message>
        <source>Line %2 of %1 is not of the form NAME=value.</source>
        <translation>%1 的第 %2 行不是 NAME=value 的形式。</translation>
    </message>
</context>
<context>
    <name>RecordFacts</name>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>The AI was told</source>
        <translation>AI 收到的说明</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>%1, and the rest was left out</source>
        <translation>%1，其余已略去</translation>
    </message>
    <message>
        <source>Reply size</source>
        <translation>回复大小</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>数据源</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>哈希</translation>
    </message>
</context>
<context>
    <name>SettingText</name>
    <message>
        <source>Rows in a reply</source>
        <translation>单次返回行数</translation>
    </message>
    <message>
        <source>Bytes in a reply</source>
        <translation>单次返回字节数</translation>
    </message>
    <message>
        <source>Time limit (ms)</source>
        <translation>查询时限（毫秒）</translation>
    </message>
    <message>
        <source>Rows an hour</source>
        <translation>每小时行数</translation>
    </message>
    <message>
        <source>Calls a minute</source>
        <translation>每分钟调用次数</translation>
    </message>
    <message>
        <source>More words to mask</source>
        <translation>额外的脱敏关键词</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Policy and audit database</source>
        <translation>策略与审计数据库</translation>
    </message>
    <message>
        <source>Longer results are cut short, and Claude is told so.</source>
        <translation>超出的结果会被截断，并告知 Claude。</translation>
    </message>
    <message>
        <source>Bounds the whole reply, even when one value is huge.</source>
        <translation>限制整个回复的大小，单个值很大时同样适用。</translation>
    </message>
    <message>
        <source>A query that runs longer is stopped.</source>
        <translation>超时的查询会被终止。</translation>
    </message>
    <message>
        <source>For each source. It slows an export by paging. 0 lifts this limit and the next.</source>
        <translation>按数据源计算，可减缓通过翻页导出数据。设为 0 则同时取消此项和下一项限制。</translation>
    </message>
    <message>
        <source>For each running server.</source>
        <translation>按每个运行中的服务计算。</translation>
    </message>
    <message>
        <source>Separated by commas. When you add a source, columns named with these start masked, like phone numbers, emails, passwords and salaries.</source>
        <translation>以逗号分隔。添加数据源时，名称含这些词的列会像手机号、邮箱、密码和工资一样默认脱敏。</translation>
    </message>
    <message>
        <source>For the local HTTP server and the tool console. Claude&apos;s own apps do not need it.</source>
        <translation>供本地 HTTP 服务和工具控制台使用。Claude 自己的应用不需要它。</translation>
    </message>
    <message>
        <source>Takes effect when this app and Claude are next started. Sources and records are not moved.</source>
        <translation>下次启动本应用和 Claude 时生效。已有的数据源和记录不会迁移。</translation>
    </message>
</context>
<context>
    <name>bridge::ActivityChart</name>
    <message>
        <source>Calls: %L1
Refused: %L2
Failed: %L3</source>
        <translation>调用：%L1
拒绝：%L2
失败：%L3</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>%1 h ago</source>
        <translation>%1 小时前</translation>
    </message>
</context>
<context>
    <name>bridge::AddSourceDialog</name>
    <message>
        <source>Reading the file</source>
        <translation>正在读取文件</translation>
    </message>
    <message>
        <source>Review what Claude will see</source>
        <translation>确认 Claude 能看到的内容</translation>
    </message>
    <message>
        <source>Nothing is shared until you confirm. Columns that look sensitive are already masked, and you can change any of this later.</source>
        <translation>确认之前不会开放任何数据。看起来敏感的列已经脱敏，这些设置以后都可以更改。</translation>
    </message>
    <message>
        <source>Add a source</source>
        <translation>添加数据源</translation>
    </message>
    <message>
        <source>BridgeMCP only reads the file, where it is. It is never changed or copied.</source>
        <translation>BridgeMCP 只在原位置读取文件，不会修改或复制它。</translation>
    </message>
    <message>
        <source>Share with Claude</source>
        <translation>开放给 Claude</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Looking for sensitive columns: table %L1 of %L2</source>
        <translation>正在查找敏感列：第 %L1 张表，共 %L2 张</translation>
    </message>
    <message>
        <source>You can override this later, under Sources.</source>
        <translation>之后可以在“数据源”中强制开放。</translation>
    </message>
</context>
<context>
    <name>bridge::AuditDetail</name>
    <message>
        <source>Copy the full text</source>
        <translation>复制全文</translation>
    </message>
    <message>
        <source>Close the details</source>
        <translation>关闭详情</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Text to show</source>
        <translation>要显示的文本</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>Raw record</source>
        <translation>原始记录</translation>
    </message>
</context>
<context>
    <name>bridge::AuditFilterBar</name>
    <message>
        <source>Your changes</source>
        <translation>你的更改</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>全部状态</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>数据源</translation>
    </message>
    <message>
        <source>Any source</source>
        <translation>全部数据源</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Any tool</source>
        <translation>全部工具</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Any origin</source>
        <translation>全部来源</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>全部时间</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>最近 1 小时</translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation>最近 24 小时</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>最近 7 天</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>最近 30 天</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>清除筛选条件</translation>
    </message>
    <message>
        <source>Search SQL, tables, reasons</source>
        <translation>搜索 SQL、表、原因</translation>
    </message>
    <message>
        <source>Search the audit log</source>
        <translation>搜索审计日志</translation>
    </message>
</context>
<context>
    <name>bridge::AuditList</name>
    <message>
        <source>Audit records</source>
        <translation>审计记录</translation>
    </message>
</context>
<context>
    <name>bridge::AuditModel</name>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>数据源</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
</context>
<context>
    <name>bridge::AuditPage</name>
    <message>
        <source>Audit</source>
        <translation>审计</translation>
    </message>
    <message>
        <source>Every call and every change, as it happens.</source>
        <translation>实时查看每一次调用和每一项更改。</translation>
    </message>
    <message>
        <source>Verify log</source>
        <translation>校验日志</translation>
    </message>
    <message>
        <source>Each record is chained to the one before it by a hash. This checks the whole chain, to find records that were altered or removed from it.</source>
        <translation>每条记录都通过哈希与前一条相连。此操作会检查整条链，找出被篡改或删除的记录。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>Show new records</source>
        <translation>显示新记录</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>The audit log cannot be read</source>
        <translation>无法读取审计日志</translation>
    </message>
    <message>
        <source>No record matches</source>
        <translation>没有符合条件的记录</translation>
    </message>
    <message>
        <source>Try other words, or clear the filters.</source>
        <translation>换个关键词试试，或清除筛选条件。</translation>
    </message>
    <message>
        <source>Nothing has happened yet</source>
        <translation>还没有记录</translation>
    </message>
    <message>
        <source>Every call that Claude makes will appear here at once.</source>
        <translation>Claude 的每一次调用都会立即显示在这里。</translation>
    </message>
    <message>
        <source>Checking every record…</source>
        <translation>正在检查每条记录…</translation>
    </message>
    <message>
        <source>The log was altered: record %L1 has been changed or removed. The records before it are intact.</source>
        <translation>日志已被篡改：记录 %L1 被修改或删除。它之前的记录完好。</translation>
    </message>
    <message>
        <source>The chain is intact. Records checked: %L1.</source>
        <translation>哈希链完好。已检查 %L1 条记录。</translation>
    </message>
</context>
<context>
    <name>bridge::CaseList</name>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Expected: %1</source>
        <translation>预期结果：%1</translation>
    </message>
</context>
<context>
    <name>bridge::ClientRow</name>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>断开</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>处理中…</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>需要更新</translation>
    </message>
    <message>
        <source>Unreadable config</source>
        <translation>配置无法读取</translation>
    </message>
    <message numerus="yes">
        <source>Checked: the server starts and offers %n tool(s). %1</source>
        <translation>
            <numerusform>已验证：服务可以启动，提供 %n 个工具。%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed from its config. %1</source>
        <translation>已从其配置中移除。%1</translation>
    </message>
    <message>
        <source>It starts another copy of BridgeMCP, or uses another data folder.</source>
        <translation>它启动的是另一份 BridgeMCP，或使用了其他数据文件夹。</translation>
    </message>
</context>
<context>
    <name>bridge::ConnectPage</name>
    <message>
        <source>Copied. Merge it into the client&apos;s config.</source>
        <translation>已复制。请将其合并到客户端的配置中。</translation>
    </message>
    <message>
        <source>Connect to Claude</source>
        <translation>连接 Claude</translation>
    </message>
    <message>
        <source>Once connected, Claude reads through BridgeMCP even while this app is closed.</source>
        <translation>连接后，即使关闭本应用，Claude 也能通过 BridgeMCP 读取数据。</translation>
    </message>
    <message>
        <source>Set up by hand</source>
        <translation>手动配置</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Claude is connected</source>
        <translation>Claude 已连接</translation>
    </message>
    <message>
        <source>One click, no terminal</source>
        <translation>一键完成，无需终端</translation>
    </message>
    <message>
        <source>Try asking it: “What data can you see through BridgeMCP?”</source>
        <translation>试着问它：“你通过 BridgeMCP 能看到哪些数据？”</translation>
    </message>
    <message>
        <source>Claude was not found on this computer. You can prepare Claude Desktop&apos;s config now, and install it later.</source>
        <translation>在这台电脑上没有找到 Claude。可以先写好 Claude Desktop 的配置，稍后再安装。</translation>
    </message>
    <message>
        <source>Adds BridgeMCP to %1. The config is backed up, and everything else in it is kept.</source>
        <translation>将 BridgeMCP 添加到 %1。原配置会先备份，其中的其他内容保持不变。</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Export the config</source>
        <translation>导出配置</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
</context>
<context>
    <name>bridge::ConsolePage</name>
    <message>
        <source>Tool console</source>
        <translation>工具控制台</translation>
    </message>
    <message>
        <source>Call a tool just as Claude would, through the same guard.</source>
        <translation>像 Claude 一样调用工具，经过同样的安全检查。</translation>
    </message>
    <message>
        <source>Server log</source>
        <translation>服务日志</translation>
    </message>
    <message>
        <source>Create the demo</source>
        <translation>创建演示数据</translation>
    </message>
    <message>
        <source>Try the guard on the demo</source>
        <translation>用演示数据试试防护效果</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Runs one SELECT statement.</source>
        <translation>运行一条 SELECT 语句。</translation>
    </message>
    <message>
        <source>Finds the rows that hold a word.</source>
        <translation>查找含有某个词的行。</translation>
    </message>
    <message>
        <source>Lists the visible tables.</source>
        <translation>列出可见的表。</translation>
    </message>
    <message>
        <source>Gives columns and sample rows.</source>
        <translation>给出各列和示例行。</translation>
    </message>
    <message>
        <source>Lists the sources and their caps.</source>
        <translation>列出数据源及其限额。</translation>
    </message>
    <message>
        <source>The console needs the local server, which is not running. %1</source>
        <translation>控制台需要本地服务，但它没有运行。%1</translation>
    </message>
    <message>
        <source>The examples run on a small invented shop, never on your data. It is added as the source &quot;demo&quot;, which you can remove at any time.</source>
        <translation>示例在一家虚构的小商店上运行，不会用到你的数据。它会被添加为数据源“demo”，可随时移除。</translation>
    </message>
</context>
<context>
    <name>bridge::Dialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>bridge::EditSourceDialog</name>
    <message>
        <source>As in Settings: %1</source>
        <translation>沿用设置：%1</translation>
    </message>
    <message>
        <source>Allow recursive queries</source>
        <translation>允许递归查询</translation>
    </message>
    <message>
        <source>Edit source</source>
        <translation>编辑数据源</translation>
    </message>
    <message>
        <source>Your choices for tables and columns are kept.</source>
        <translation>你对表和列的设置会保留。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>None beyond the harmless built-in ones</source>
        <translation>默认仅允许无害的内置函数</translation>
    </message>
    <message>
        <source>Rows in a reply</source>
        <translation>单次返回行数</translation>
    </message>
    <message>
        <source>Time limit (ms)</source>
        <translation>查询时限（毫秒）</translation>
    </message>
    <message>
        <source>Other SQL functions to allow</source>
        <translation>额外允许的 SQL 函数</translation>
    </message>
</context>
<context>
    <name>bridge::MainWindow</name>
    <message>
        <source>All AI access is paused. Every call is refused.</source>
        <translation>所有 AI 访问已暂停，每次调用都会被拒绝。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭提示</translation>
    </message>
</context>
<context>
    <name>bridge::OverviewPage</name>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>What Claude can see, and what it has asked for.</source>
        <translation>Claude 能看到什么，又查询过什么。</translation>
    </message>
    <message>
        <source>Pause all AI access</source>
        <translation>暂停所有 AI 访问</translation>
    </message>
    <message>
        <source>Connect to Claude</source>
        <translation>连接 Claude</translation>
    </message>
    <message>
        <source>One step left: add BridgeMCP to Claude&apos;s config.</source>
        <translation>还差一步：把 BridgeMCP 添加到 Claude 的配置中。</translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation>最近 24 小时</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>已应答</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>See all</source>
        <translation>查看全部</translation>
    </message>
    <message>
        <source>Recent activity</source>
        <translation>最近活动</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Limits in force</source>
        <translation>当前限额</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Local server</source>
        <translation>本地服务</translation>
    </message>
    <message numerus="yes">
        <source>%Ln to review</source>
        <translation>
            <numerusform>%Ln 项待审核</numerusform>
        </translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>数据源</translation>
    </message>
    <message numerus="yes">
        <source>%Ln unavailable</source>
        <translation>
            <numerusform>%Ln 个不可用</numerusform>
        </translation>
    </message>
    <message>
        <source>Visible tables</source>
        <translation>可见的表</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>共 %L1 张</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>in 24 hours</source>
        <translation>24 小时内</translation>
    </message>
    <message>
        <source>Calls in each of the last 24 hours</source>
        <translation>最近 24 小时每小时的调用次数</translation>
    </message>
</context>
<context>
    <name>bridge::PolicyModel</name>
    <message>
        <source>Visible</source>
        <translation>可见</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
</context>
<context>
    <name>bridge::PolicyTree</name>
    <message>
        <source>Find a table or column</source>
        <translation>查找表或列</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>可见</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>已脱敏</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>待审核</translation>
    </message>
    <message>
        <source>Which tables and columns to list</source>
        <translation>要列出哪些表和列</translation>
    </message>
    <message>
        <source>Tables and columns</source>
        <translation>表和列</translation>
    </message>
    <message>
        <source>Space switches a table on or off, or chooses a column&apos;s mode.</source>
        <translation>按空格键可开关表，或选择列的模式。</translation>
    </message>
    <message>
        <source>Nothing to list</source>
        <translation>没有内容</translation>
    </message>
    <message>
        <source>No table or column matches.</source>
        <translation>没有符合条件的表或列。</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>开放</translation>
    </message>
    <message>
        <source>Show the selected tables</source>
        <translation>开放所选的表</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Hide the selected tables</source>
        <translation>隐藏所选的表</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Set the mode of the selected columns</source>
        <translation>设置所选列的模式</translation>
    </message>
</context>
<context>
    <name>bridge::PreviewPane</name>
    <message>
        <source>What Claude sees</source>
        <translation>Claude 看到的内容</translation>
    </message>
    <message>
        <source>No table selected</source>
        <translation>未选择表</translation>
    </message>
    <message>
        <source>Select a table to see its first rows.</source>
        <translation>选择一张表，查看它的前几行。</translation>
    </message>
    <message>
        <source>Claude cannot see this table</source>
        <translation>Claude 看不到这张表</translation>
    </message>
    <message>
        <source>To Claude, it does not exist. Switch it on to share it.</source>
        <translation>对 Claude 而言它不存在。打开开关即可开放。</translation>
    </message>
    <message>
        <source>No rows could be read</source>
        <translation>无法读取数据</translation>
    </message>
    <message>
        <source>This table is empty</source>
        <translation>这张表是空的</translation>
    </message>
    <message>
        <source>Claude sees only the names of its columns.</source>
        <translation>Claude 只能看到它的列名。</translation>
    </message>
</context>
<context>
    <name>bridge::ReplyView</name>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Sample rows</source>
        <translation>示例行</translation>
    </message>
    <message>
        <source>Raw reply</source>
        <translation>原始回复</translation>
    </message>
    <message>
        <source>Form of the reply</source>
        <translation>回复的显示方式</translation>
    </message>
    <message>
        <source>See what Claude would get</source>
        <translation>看看 Claude 会得到什么</translation>
    </message>
    <message>
        <source>Pick an example, or fill in a tool and run it.</source>
        <translation>选择一个示例，或填写参数后运行工具。</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>The call got no answer</source>
        <translation>调用没有得到应答</translation>
    </message>
    <message>
        <source>Rows: %L1</source>
        <translation>行数：%L1</translation>
    </message>
    <message>
        <source>The AI is told only: %1</source>
        <translation>AI 只会被告知：%1</translation>
    </message>
</context>
<context>
    <name>bridge::ResultModel</name>
    <message>
        <source>%1 (masked)</source>
        <translation>%1（已脱敏）</translation>
    </message>
</context>
<context>
    <name>bridge::ServerLogDialog</name>
    <message>
        <source>Local server</source>
        <translation>本地服务</translation>
    </message>
    <message>
        <source>It serves the tool console and HTTP clients while the app is open. Claude Desktop starts a server of its own, and works without this one.</source>
        <translation>本应用打开期间，它为工具控制台和 HTTP 客户端提供服务。Claude Desktop 会自行启动服务，不依赖于它。</translation>
    </message>
    <message>
        <source>Server log</source>
        <translation>服务日志</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重启</translation>
    </message>
    <message>
        <source>Copy log</source>
        <translation>复制日志</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>bridge::ServerSupervisor</name>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>启动中</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>Another program is using port %1. Close it, or choose another port in Settings.</source>
        <translation>端口 %1 已被其他程序占用。请关闭该程序，或在“设置”中改用其他端口。</translation>
    </message>
    <message>
        <source>The server stopped answering.</source>
        <translation>服务已停止响应。</translation>
    </message>
    <message>
        <source>The server ended unexpectedly.</source>
        <translation>服务意外终止。</translation>
    </message>
    <message>
        <source>The server exited with code %1.</source>
        <translation>服务已退出，退出码为 %1。</translation>
    </message>
    <message>
        <source>The server exited: %1</source>
        <translation>服务已退出：%1</translation>
    </message>
    <message>
        <source>The health check failed: %1</source>
        <translation>健康检查失败：%1</translation>
    </message>
    <message>
        <source>Trying again in %1 s.</source>
        <translation>将在 %1 秒后重试。</translation>
    </message>
</context>
<context>
    <name>bridge::SettingRow</name>
    <message>
        <source>Restore the default</source>
        <translation>恢复默认值</translation>
    </message>
    <message>
        <source>Not saved. %1</source>
        <translation>未保存。%1</translation>
    </message>
    <message>
        <source>Set by the environment variable %1. Servers started without it use the stored value.</source>
        <translation>由环境变量 %1 指定。启动时没有该变量的服务仍使用已保存的值。</translation>
    </message>
    <message>
        <source>Set by %1 in the file given with --env-file.</source>
        <translation>由 --env-file 所指文件中的 %1 指定。</translation>
    </message>
</context>
<context>
    <name>bridge::SettingsPage</name>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限额</translation>
    </message>
    <message>
        <source>Masking</source>
        <translation>脱敏</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Changes are saved as you make them, and hold from the next call.</source>
        <translation>更改会自动保存，并从下一次调用起生效。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Data folder</source>
        <translation>数据文件夹</translation>
    </message>
</context>
<context>
    <name>bridge::Sidebar</name>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>数据源</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>审计</translation>
    </message>
    <message>
        <source>Tool console</source>
        <translation>工具控制台</translation>
    </message>
    <message>
        <source>Connect to Claude</source>
        <translation>连接 Claude</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message numerus="yes">
        <source>%Ln to review</source>
        <translation>
            <numerusform>%Ln 项待审核</numerusform>
        </translation>
    </message>
    <message>
        <source>Server: %1</source>
        <translation>服务：%1</translation>
    </message>
</context>
<context>
    <name>bridge::SourceForm</name>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Optional. It tells Claude what this data is about.</source>
        <translation>可选。告诉 Claude 这些数据是关于什么的。</translation>
    </message>
    <message>
        <source>SQLite file</source>
        <translation>SQLite 文件</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Choose a SQLite file</source>
        <translation>选择 SQLite 文件</translation>
    </message>
    <message>
        <source>SQLite databases (*.db *.db3 *.sqlite *.sqlite3);;All files (*)</source>
        <translation>SQLite 数据库 (*.db *.db3 *.sqlite *.sqlite3);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>bridge::SourcesPage</name>
    <message>
        <source>Sources</source>
        <translation>数据源</translation>
    </message>
    <message>
        <source>Choose what Claude may see. Changes hold from its next call.</source>
        <translation>决定 Claude 能看到什么。更改从它的下一次调用起生效。</translation>
    </message>
    <message>
        <source>Add source</source>
        <translation>添加数据源</translation>
    </message>
    <message>
        <source>No sources yet</source>
        <translation>还没有数据源</translation>
    </message>
    <message>
        <source>Add a SQLite file, or drop one on this window.</source>
        <translation>添加一个 SQLite 文件，或把它拖到此窗口中。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>数据源</translation>
    </message>
    <message>
        <source>Read the tables again</source>
        <translation>重新读取表结构</translation>
    </message>
    <message>
        <source>Edit source</source>
        <translation>编辑数据源</translation>
    </message>
    <message>
        <source>Remove source</source>
        <translation>移除数据源</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审核</translation>
    </message>
    <message>
        <source>Keep hidden</source>
        <translation>保持隐藏</translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) or column(s) appeared or changed. Claude cannot see them until you decide.</source>
        <translation>
            <numerusform>有 %Ln 个表或列是新增的或已发生变化。在你决定之前，Claude 看不到它们。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show withheld data to Claude?</source>
        <translation>要向 Claude 开放受保护的数据吗？</translation>
    </message>
    <message>
        <source>If you go on, Claude may learn through it what you have hidden or masked elsewhere.</source>
        <translation>如果继续，Claude 可能借此得知你在别处隐藏或脱敏的内容。</translation>
    </message>
    <message>
        <source>Show anyway</source>
        <translation>仍然开放</translation>
    </message>
    <message>
        <source>Change only the others</source>
        <translation>仅更改其余各项</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>要移除 %1 吗？</translation>
    </message>
    <message>
        <source>Claude loses access, and your choices for its tables are forgotten. The file and the audit log stay as they are.</source>
        <translation>Claude 将无法再访问它，你对其中各表的设置也会清除。文件和审计日志保持不变。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>bridge::TextPager</name>
    <message>
        <source>Full text</source>
        <translation>全文</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一段</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一段</translation>
    </message>
    <message>
        <source>Part %L1 of %L2</source>
        <translation>第 %L1 段，共 %L2 段</translation>
    </message>
</context>
<context>
    <name>bridge::ToolForm</name>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>Values for ?</source>
        <translation>? 的取值</translation>
    </message>
    <message>
        <source>Most rows</source>
        <translation>最多行数</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>数据源</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Keyword</source>
        <translation>关键词</translation>
    </message>
    <message>
        <source>In columns</source>
        <translation>搜索的列</translation>
    </message>
    <message>
        <source>Name pattern</source>
        <translation>名称模式</translation>
    </message>
    <message>
        <source>Tables to skip</source>
        <translation>跳过的表数</translation>
    </message>
    <message>
        <source>Optional: 42, &quot;text&quot;</source>
        <translation>可选：42, &quot;文本&quot;</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
</context>
<context>
    <name>bridge::ToolRunner</name>
    <message>
        <source>The local server is not running.</source>
        <translation>本地服务没有运行。</translation>
    </message>
</context>
<context>
    <name>bridge::TrayIcon</name>
    <message>
        <source>Open BridgeMCP</source>
        <translation>打开 BridgeMCP</translation>
    </message>
    <message>
        <source>Resume AI access</source>
        <translation>恢复 AI 访问</translation>
    </message>
    <message>
        <source>Pause AI access</source>
        <translation>暂停 AI 访问</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>BridgeMCP: AI access is paused</source>
        <translation>BridgeMCP：AI 访问已暂停</translation>
    </message>
    <message>
        <source>A call was refused</source>
        <translation>一次调用被拒绝</translation>
    </message>
    <message>
        <source>%L1 calls were refused</source>
        <translation>%L1 次调用被拒绝</translation>
    </message>
    <message>
        <source>Latest: %1. Click to see the audit log.</source>
        <translation>最近一次：%1。点击查看审计日志。</translation>
    </message>
</context>
<context>
    <name>bridge::WelcomePage</name>
    <message>
        <source>Let Claude answer from your data, on your terms</source>
        <translation>让 Claude 用你的数据作答，边界由你决定</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Claude can ask questions, but never change your file.</source>
        <translation>Claude 可以查询，但绝不会修改你的文件。</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>已脱敏</translation>
    </message>
    <message>
        <source>Phone numbers, emails and salaries start masked.</source>
        <translation>手机号、邮箱和工资默认脱敏。</translation>
    </message>
    <message>
        <source>Audited</source>
        <translation>全程审计</translation>
    </message>
    <message>
        <source>Every query is recorded, whether it ran or not.</source>
        <translation>每次查询都有记录，无论是否执行。</translation>
    </message>
    <message>
        <source>Use your own data</source>
        <translation>使用自己的数据</translation>
    </message>
    <message>
        <source>Drop a SQLite file anywhere on this window.</source>
        <translation>把 SQLite 文件拖到此窗口的任意位置。</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Look around first</source>
        <translation>先体验一下</translation>
    </message>
    <message>
        <source>A made-up shop, with customers and orders.</source>
        <translation>一家虚构的商店，含客户和订单数据。</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>试用演示数据</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>BridgeMCP cannot start</source>
        <translation>BridgeMCP 无法启动</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
</context>
</TS>
